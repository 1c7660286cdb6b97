#include <cstdio>
#include <vector>
using namespace std;

int main()
{
	int N;
	scanf("%d", &N);
	vector<int> to(N*N), in(N*N), chk(N*N);
	for (int i = 0; i < N*N; i++)
	{
		int a;
		char b;
		scanf("%d%c", &a, &b);
		if (b == 'U') to[i] = i - a*N;
		if (b == 'D') to[i] = i + a*N;
		if (b == 'L') to[i] = i - a;
		if (b == 'R') to[i] = i + a;
		in[to[i]]++;
	}

	int root = 0, rootCnt = 0;
	for (int i = 0; i < N*N; i++)
	{
		if (in[i] == 0)
			rootCnt++;
			root = i;
	}

	int len = 0;
	for (int v = root; !chk[v]; v = to[v])
	{
		chk[v] = 1;
		len++;
	}
	//printf("root=%d len=%d\n", root, len);

	if (len < N*N) puts("TOO SAFE");
	else if (rootCnt == 0) puts("THIEF LOVE IT!");
	else printf("%d %d\n", root / N + 1, root % N + 1);
}
