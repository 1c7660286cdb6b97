import java.util.*;

class Solution {
	static int N, M, blank;
	static List<int[]> list = new ArrayList<>();

	public boolean solution(int[][] key, int[][] lock) {
		N = lock.length;
		M = key.length;
		for(int[] row : lock) for(int v : row) if(v == 0) blank++;
		for(int r = 0; r < M; r++)
			for(int c = 0; c < M; c++)
				if(key[r][c] == 1) list.add(new int[] {r, c});

		for(int k = 0; k < 4; k++) {
			for(int dr = -M; dr < N; dr++) {
				int cnt = 0;
				for(int dc = -M; dc < N; dc++) {
					boolean ok = true;
					for(int[] p : list) {
						int nr = p[0] + dr;
						int nc = p[1] + dc;
						if(nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
						if(lock[nr][nc] == 1) ok = false;
						else cnt++;
					}
					//System.out.println(dr + " " + dc + " " + cnt);
					if(ok && cnt == blank) return true;
				}
			}
			// 시계방향 회전
			for(int[] p : list) {
				int temp = p[0];
				p[0] = p[1];
				p[1] = M - 1 - temp;
			}
		}
		return false;
	}
}
