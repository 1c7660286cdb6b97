#include <stdio.h>

int a[1001][1001];

int Min(int a, int b, int c)
{
	if (a < b && a < c)
		return a;
	else if (b < a && b < c)
		return b;
	else
		return c;
}

int main()
{
	int n, m, big = 0;
	scanf("%d %d", &n, &m);
	for (int i = 1; i <= n; i++)
	{
		for (int j = 1; j <= m; j++)
		{
			scanf("%1d", &a[i][j]);
			if (a[i][j])
				a[i][j] = Min(a[i - 1][j], a[i][j - 1], a[i - 1][j - 1]) + 1;
			if (big < a[i][j])
				big = a[i][j];
		}
	}
	printf("%d", big * big);
	return 0;
}
