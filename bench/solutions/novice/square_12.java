class Solution
{
    int min3(int a, int b, int c) {
        int small = a;
        if (b < small) small = b;
        if (c < small) small = c;
        return small;
    }

    public int solution(int [][]board)
    {
        int length = 1;
        int[][] table = new int[board.length + 1][board[0].length + 1];

        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board.length; col++) {
                if (board[row][col] == 0) {
                    continue;
                }
                table[row + 1][col + 1] = min3(table[row][col], table[row][col + 1], table[row + 1][col]) + 1;
                length = Math.max(length, table[row + 1][col + 1]);
            }
        }

        // [실행] 버튼을 누르면 출력 값을 볼 수 있습니다.
        System.out.println("Hello Java");

        return length * length;
    }
}
