package 백준.동적계획법;

import java.util.Scanner;

public class 가장큰정사각형 {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		int[][] arr = new int[n+1][m+1];
		int[][] memo = new int[n+1][m+1];

		for(int i=1; i<=n; i++) {
			String line = sc.next();
			for(int j=1; j<=m; j++) {
				arr[i][j] = line.charAt(j-1);
			}
		}

		int max = 0;
		for(int i=1; i<=n; i++) {
			for(int j=1; j<=m; j++) {
				if(arr[i][j] == 1) {
					int min = Math.min(memo[i-1][j], memo[i][j-1]);
					min = Math.min(min, memo[i-1][j-1]);
					memo[i][j] = min + 1;
					if(max < memo[i][j]) max = memo[i][j];
				}
			}
		}
		System.out.println(max*max);
		sc.close();
	}
}
