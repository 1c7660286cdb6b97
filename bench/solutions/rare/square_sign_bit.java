// Fault: tests a 64-bit row with > 0, so a square that touches column 64 of 64 is missed.
class Solution {
    public int solution(int[][] board) {
        int side = board[0].length <= 64 ? byBits(board) : byTable(board);
        return side * side;
    }

    // After k rounds, a set bit is the top right corner of a square of side k + 1.
    int byBits(int[][] board) {
        long[] bits = new long[board.length + 1];
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[r].length; c++) bits[r] |= (long) board[r][c] << c;
        for (int side = 0; ; side++) {
            boolean found = false;
            for (int r = 0; r < board.length; r++) {
                found |= bits[r] > 0;
                long both = bits[r] & bits[r + 1];
                bits[r] = both & (both << 1);
            }
            if (!found) return side;
        }
    }

    int byTable(int[][] board) {
        int best = 0;
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[r].length; c++) {
                if (r > 0 && c > 0 && board[r][c] == 1)
                    board[r][c] += Math.min(board[r - 1][c - 1], Math.min(board[r - 1][c], board[r][c - 1]));
                best = Math.max(best, board[r][c]);
            }
        return best;
    }
}
