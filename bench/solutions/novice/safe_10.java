import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine().trim());
		int[] link = new int[N * N];
		boolean[] hasPrev = new boolean[N * N];

		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				String str = st.nextToken();
				int num = Integer.parseInt(str.substring(0, str.length() - 1));
				String dir = str.substring(str.length() - 1);
				int x = i, y = j;
				if (dir == "U") x -= num;
				else if (dir == "D") x += num;
				else if (dir == "L") y -= num;
				else y += num;
				link[i * N + j] = x * N + y;
				hasPrev[x * N + y] = true;
			}
		}

		int start = 0;
		for (int i = 0; i < N * N; i++) {
			if (!hasPrev[i]) start = i;
		}

		boolean[] v = new boolean[N * N];
		int cur = start, cnt = 0;
		while (!v[cur]) {
			v[cur] = true;
			cur = link[cur];
			cnt++;
		}

		if (cnt != N * N) System.out.println("TOO SAFE");
		else if (hasPrev[start]) System.out.println("THIEF LOVE IT!");
		else System.out.println((start / N + 1) + " " + (start % N + 1));
	} // end of main
}
