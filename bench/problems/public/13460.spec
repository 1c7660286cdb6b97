rows:3..10 cols:3..10
board[rows][cols]:{".","#","O","R","B"} joined border="#"
where count(board, "O") == 1 and count(board, "R") == 1 and count(board, "B") == 1
limit 2s 512MB
