function solution(board)
{
    let max = 0;
    board.forEach((row, i) => {
        row.forEach((v, j) => {
            if (v && i > 0 && j > 0) {
                const around = [board[i-1][j], board[i][j-1], board[i-1][j-1]];
                row[j] = Math.min(...around) + 1;
            }
            max = Math.max(max, row[j]);
        });
    });
    console.log(max);
    return max ^ 2;
}
