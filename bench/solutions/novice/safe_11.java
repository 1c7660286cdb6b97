import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static Node[][] board;

    static class Node {
        int y, x, in;
        boolean pushed;
        Node next;
    }

    static int push(Node node) {
        int result = 0;
        while (!node.pushed) {
            node.pushed = true;
            node = node.next;
            result++;
        }
        return result;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        board = new Node[n][n];
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                board[y][x] = new Node();
                board[y][x].y = y;
                board[y][x].x = x;
            }
        }
        int[] dy = {-1, 1, 0, 0};
        int[] dx = {0, 0, -1, 1};
        for (int y = 0; y < n; y++) {
            String[] s = in.readLine().split(" ");
            for (int x = 0; x < n; x++) {
                int last = s[x].length() - 1;
                int d = "UDLR".indexOf(s[x].charAt(last));
                int k = Integer.parseInt(s[x].substring(0, last));
                board[y][x].next = board[y + dy[d] * k][x + dx[d] * k];
                board[y][x].next.in++;
            }
        }

        // 시작 버튼 정하기
        Node first = board[0][0];
        for (Node[] row : board)
            for (Node node : row)
                if (node.in == 0) first = node;

        if (push(first) < n * n) {
            System.out.println("TOO SAFE");
        } else if (first.in == 0) {
            System.out.println(first.y + 1 + " " + first.x + 1);
        } else {
            System.out.println("THIEF LOVE IT!");
        }
    }
}
