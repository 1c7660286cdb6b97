// A problem as a learner has it: a page, a solution that works, and their own.

const samples = [["3 4\n1110\n0010\n0111", "6"], ["2 5\n11101\n00111", "6"]] as const;

export const pages = {
  en: `The maze
Time Limit	Memory Limit
1 s	192 MB
Problem
A maze has N rows and M columns. A 1 is open, and a 0 is a wall. Walk from (1, 1) to (N, M) through as few cells as you can.

Input
The first line has N and M (2 ≤ N, M ≤ 100). Each of the next N lines has M digits, without spaces.

Output
Print how many cells the walk has. There always is one.

${samples.map(([input, output], i) => `Sample Input ${i + 1}\n${input}\nSample Output ${i + 1}\n${output}\n`).join("")}`,
  ko: `미로 찾기
시간 제한	메모리 제한
1 초	192 MB
문제
N행 M열의 미로에서 1은 길이고 0은 벽이다. (1, 1)에서 (N, M)까지 가장 적은 칸을 지나서 가려고 한다.

입력
첫째 줄에 N, M (2 ≤ N, M ≤ 100)이 주어진다. 다음 N개의 줄에 M개의 숫자가 붙어서 주어진다.

출력
지나는 칸의 수를 출력한다. 길은 항상 있다.

${samples.map(([input, output], i) => `예제 입력 ${i + 1}\n${input}\n예제 출력 ${i + 1}\n${output}\n`).join("")}`,
};

export const reference = `from collections import deque
n, m = map(int, input().split())
g = [list(map(int, input())) for _ in range(n)]
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for dx, dy in ((1,0),(-1,0),(0,1),(0,-1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and g[nx][ny] == 1:
            g[nx][ny] = g[x][y] + 1
            q.append((nx, ny))
assert g[n-1][m-1] > 1
print(g[n-1][m-1])
`;

/** Its fault is on line 6. */
export const takesFromTheWrongEnd = reference.replace("popleft", "pop").replace(/assert.*\n/, "");
export const onlyDownAndRight = reference.replace("(-1,0),(0,1),(0,-1)", "(0,1)").replace(/assert.*\n/, "");

export const files = {
  "problem.spec": "rows:2..100 cols:2..100\nmaze[rows][cols]:{0,1} joined\nwhere maze[0][0] == 1 and maze[-1][-1] == 1\nlimit 1s 192MB\n",
  "reference.py": reference,
  "1.in": `${samples[0][0]}\n`,
  "1.out": `${samples[0][1]}\n`,
};
