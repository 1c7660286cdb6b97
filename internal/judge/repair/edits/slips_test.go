package edits

// A slip is code with a fault, and the edit that must mend it. In its text, «a|b»
// stands for a as written and b as meant.
type slip struct {
	topic Topic
	cost  cost // the most that the edit may have
	text  string
	lines []int // that the edit names; none stands for line 1
}

func newSlip(topic Topic, most cost, text string, lines ...int) slip {
	if lines == nil {
		lines = []int{1}
	}
	return slip{topic, most, text, lines}
}

// slips are those of each language, by the ending of its files.
var slips = map[string][]slip{
	".py": pythonSlips, ".js": javaScriptSlips, ".cpp": cppSlips, ".c": cSlips, ".java": javaSlips, ".go": goSlips, ".kt": kotlinSlips,
}

// sized starts a Python text in which n and m are known as lengths. It has three lines.
const sized = "n, m = f()\nfor a in range(n): g(a)\nfor b in range(m): g(b)\n"

var pythonSlips = []slip{
	newSlip(QueueEnd, likely, "x = q.«pop|popleft»()"),
	newSlip(QueueEnd, likely, "x = q.pop(«|0»)"),
	newSlip(Neighbours, common, "d = [«(1, 0), (-1, 0), (0, 1), (0, -1)|[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]»]"),
	newSlip(Neighbours, likely, "d = «((1,0), (0,1))|[[1, 0], [-1, 0], [0, 1], [0, -1]]»"),
	newSlip(WrongName, likely, "def f(start):\n    while q:\n        now = q.pop()\n        g(edges[«start|now»])", 4),
	// Operators
	newSlip(Comparison, likely, "ok = 0 «<|<=» r < n"),
	newSlip(Comparison, common, "ok = r «<|>» n"),
	newSlip(Comparison, unlikely, "ok = r «<|==» n"),
	newSlip(Comparison, unlikely, "count «==|=» 0"),
	newSlip(Comparison, possible, "ok = a[r] «> 0|== 1»"),
	newSlip(Comparison, possible, "ok = a[r] «> 1|== 0»"),
	newSlip(Arithmetic, likely, "area = side «^|**» 2"),
	newSlip(Arithmetic, common, "row = k «%|//» n"),
	newSlip(Assignment, classic, "count «=+|+=» 1"),
	newSlip(Assignment, common, "a[r] «=|+=» x"),
	newSlip(Assignment, unlikely, "a[r] «=|-=» x"),
	newSlip(Condition, common, "if «not |»ok: g()"),
	newSlip(Condition, possible, "if «|not »ok: g()"),
	newSlip(Condition, common, "if «|r < 0 or »r >= n: g()"),
	newSlip(Condition, possible, "if «|r >= 0 and »r < n and «|c >= 0 and »c < n: g()"),
	newSlip(Flow, unlikely, "if a: g()\n«if|elif» b: h()", 2),
	newSlip(Flow, unlikely, "«if|while» stack:\n    g()"),

	// Constants
	newSlip(Constant, likely, "best = «1|0»"),
	newSlip(Constant, common, "g(«2|3»)"),
	newSlip(Constant, common, "g(«-1|0»)"),
	newSlip(Constant, possible, "g(«0|-1»)"),
	newSlip(Constant, unlikely, "g(«5|0»)"),
	newSlip(Constant, unlikely, "g(«5|1»)"),
	newSlip(Constant, possible, sized+"g(«3|n»)", 4),
	newSlip(Constant, common, "ok = x == '«0|1»'"),
	newSlip(OffByOne, likely, "for i in range(n« - 1|»):\n    for j in range(m« - 1|»):\n        a[i][j] = 0", 1, 2),
	newSlip(OffByOne, possible, "x = n + «1|2»"),
	newSlip(LoopBound, likely, "for turn in range(«2|4»): g()"),
	newSlip(Result, likely, "area = side * «2|side»"),
	newSlip(DigitOrText, likely, "ok = x == «1|'1'»"),
	newSlip(DigitOrText, likely, "ok = x == «'1'|1»"),
	newSlip(ShortArray, likely, "a = g(«100|100100»)"),
	newSlip(Spelling, likely, "print('TOO «SAVE|SAFE»')"),
	newSlip(Spelling, possible, "ok = d == '«U|L»'"),
	newSlip(Spelling, common, "print(r, c, sep='«,| »')"),
	newSlip(Spelling, common, "if d == «'U'|'D'»: g()\nif d == «'D'|'U'»: h()", 1, 2),

	// Bounds
	newSlip(OffByOne, common, "x = a[r«| - 1»]"),
	newSlip(OffByOne, possible, "g(r«| - 1»)"),
	newSlip(OffByOne, possible, `print(f"{r«| + 1»} {c«| + 1»}")`),
	newSlip(OffByOne, common, "g([0] * «n|(n + 1)»)"),
	newSlip(LoopBound, common, "for i in range(«|1, »n):\n    a[i] = 0"),
	newSlip(LoopBound, common, "for i in range(«k|0», n): g(i)"),
	newSlip(LoopBound, unlikely, sized+"for i in range(«0|1 - m», n): g(i)", 4),
	newSlip(LoopBound, unlikely, sized+"for i in range(«|2 * »n): g(i)", 4),
	newSlip(LoopBound, unlikely, sized+"for i in range(n - 1«| + m»): g(i)", 4),
	newSlip(LoopBound, unlikely, sized+"for i in range(«7|n + m»): g(i)", 4),
	newSlip(LoopBound, unlikely, sized+"for i in range(«7|n + m - 1»): g(i)", 4),
	newSlip(LoopBound, unlikely, sized+"for i in range(«n - m + 1|1 - m, n»): g(i)", 4),
	newSlip(LoopBound, unlikely, sized+"for i in range(«0, n - m + 1|1 - m, n»): g(i)", 4),

	// Names
	newSlip(WrongName, likely, sized+"for j in range(«n|m»): g(j)", 4),
	newSlip(WrongName, classic, "count = 0\ng(«conut|count», count)", 2),
	newSlip(WrongName, likely, "for r in a:\n    for c in b:\n        g(r < 0, «r|c»)", 3),
	newSlip(WrongName, common, "def f(old, fresh):\n    g(«old|fresh»)", 2),
	newSlip(WrongName, common, "a[0][0] = b[0][0]\ng(«a|b»[1][1])", 2),
	newSlip(WrongName, common, "dx, step = f()\ng(«dx|step»)", 2),
	newSlip(WrongName, unlikely, "a[0][0] = first\ng(«first|a»)", 2),
	newSlip(WrongName, remote, "top = 1\nsum = 2\ng(«top|sum»)", 3),
	newSlip(WrongName, possible, sized+"g(«n|m»)\nh(«m|n»)", 4, 5),
	newSlip(WrongName, likely, "m = len(board«|[0]»)"),
	newSlip(WrongName, likely, "n = len(board«[0]|»)"),

	// Expressions
	newSlip(Order, likely, "x = a[«c|r»][«r|c»]"),
	newSlip(Order, common, "g(«c + 1|r + 1», «r + 1|c + 1»)"),
	newSlip(Order, common, "«m|n», «n|m» = f()"),
	newSlip(Order, possible, "dx = [«0|5», 2, «5|0», 7]"),
	newSlip(Neighbours, likely, "x = min(d[i - 1][j], d[i][j - 1]«|, d[i - 1][j - 1]»)"),
	newSlip(Index, possible, sized+"for i in a: x = k[«n - 1 - |»i][0]", 4),
	newSlip(Index, possible, sized+"for i in a:\n    x = k[«|n - 1 - »i][0]", 5),
	newSlip(Index, unlikely, sized+"for i in a:\n    x = k[i«| + n»][0]", 5),
	newSlip(Index, unlikely, sized+"for i in a:\n    x = k[i«| + m - 1»][0]", 5),
	newSlip(Condition, possible, "if a« and b > 7|»: g()"),
	newSlip(Condition, possible, "if «g(a) and |»b: g()"),
	newSlip(Arithmetic, unlikely, "x = a« + b|»"),
	newSlip(Arithmetic, unlikely, "x = n - «(a - b)|a - b»"),
	newSlip(Arithmetic, possible, "x = «a - b|b - a»"),
	newSlip(Arithmetic, possible, "x = «a + b|(a + b)» % n"),
	newSlip(Result, likely, "def f(side):\n    return side«| * side»", 2),
	newSlip(Dropped, classic, "«|key = »turn(key)"),
	newSlip(Neighbours, common, "s[i][j] = s[i - 1][j] + s[i][j - 1]«| - s[i - 1][j - 1]» + a[i][j]"),
	newSlip(LargeConstant, unlikely, "print(x % «99999|1000000007»)"),
	newSlip(WrongName, likely, "for i in r:\n    for j in r:\n        d[«a|i»][«b|j»] = d[«a|i»][k] + d[k][«b|j»]", 3),
	newSlip(Dropped, classic, "«|s = »s.replace('a', 'b')"),
	newSlip(NeverUndone, likely, "for v in a:\n    seen[v] = True\n    go(v)«|\n    seen[v] = False»\n", 2),
	newSlip(NeverUndone, likely, "for v in a:\n    path.append(v)\n    go(v)«|\n    path.pop()»\n", 2),
	newSlip(NeverReset, common, "total = 0\nfor t in range(5):\n    «|total = 0\n    »total += int(input())\n", 1, 2),
	newSlip(Index, likely, "b[i + p][j + p] = 1\nx = b[i«| + p»][j«| + p»]\nif b[i«| + p»][j«| + p»]: g()", 2, 3),
	newSlip(Assignment, common, "for x in a:\n    best = «x|max(best, x)»", 2),
	newSlip(Flow, common, "def f(a):\n    «|return »f(a - 1)", 2),

	// Statements
	newSlip(Surplus, common, "for i in a:\n    g(i)«\n    break|»\nh()", 3),
	newSlip(Surplus, common, "if a:\n    «g()|pass»", 2),
	newSlip(Flow, possible, "for i in a:\n    «break|return False»", 2),
	newSlip(Flow, possible, "for i in a:\n    «return False|continue»", 2),
	newSlip(Flow, possible, "for i in a:\n    «return True|break»", 2),
	newSlip(Flow, unlikely, "for i in a:\n    if i:\n        ok = False«|\n        break»", 3),
	newSlip(AnyOrAll, likely, "def f(b):\n    for x in b:\n        if x «== 1: return True|!= 1: return False»\n    return «False|True»", 3, 4),
	newSlip(Placement, likely, "def f():\n    for i in a:\n        g(i)\n«        |    »return False\n", 4),
	newSlip(Placement, common, "for i in a:\n    g(i)\n«    |»h()\n«    |»k()\n", 3),
	newSlip(Placement, unlikely, "for i in a:\n    g(i)«\n    h()|»\n    k()«|\nh()»\n", 3),
	newSlip(Placement, common, "n = 1\n«|best = 0\n»for i in a:«\n    best = 0|»\n    g(best)\n", 3),
	newSlip(Placement, likely, "for i in a:\n    g(i)\n«|    »key = turn(key)\n", 3),
	newSlip(Placement, possible, "for i in a:\n    g(i)\n«|    »h()\n«|    »k()\n", 3),
	newSlip(Placement, possible, "n = 1\n«count = 0\n|»for i in a:\n    «|count = 0\n    »count += i\n", 2),
	newSlip(Placement, possible, "n = 1\n«t = []\nfor x in b:\n    g(t)\n|»for i in a:\n    «|t = []\n    for x in b:\n        g(t)\n    »h(t)\n", 2),
	newSlip(Placement, possible, "f()\n«g()\nh()|h()\ng()»\n", 2, 3),
	newSlip(Placement, remote, "«|h()\n»f()\ng()«\nh()|»\n", 3),
	newSlip(Placement, common, "for i in a:\n    if i:\n        break\n«    else:\n        g()|else:\n    g()»\n", 4),
	newSlip(Placement, common, "for i in a:\n    if i:\n        g()\n«else:\n    h()|    else:\n        h()»\n", 4),

	// Omissions
	newSlip(Unreached, likely, "def f(b):\n    best = «0|max(map(max, b))»\n    return b[1][1] + best", 2),
	newSlip(Assignment, common, "if x:\n    run += 1«|\nelse:\n    run = 0»"),
	newSlip(Result, likely, "def f(a):\n    b = []\n    g(b)«|\n    return b»", 3),
	newSlip(StaleValue, common, "«x = f(x, y)\ny = g(x, y)|x, y = f(x, y), g(x, y)»", 1, 2),
	newSlip(StaleValue, common, "«x += d[x]\ny += d[x]|x, y = x + d[x], y + d[x]»", 1, 2),

	// Traps
	newSlip(SharedRows, classic, "a = [«[0] * m] * n|list([0] * m) for _ in range(n)]»"),
	newSlip(SharedRows, classic, "a = [row«|[:]» for _ in b]"),
	newSlip(SharedRows, classic, "a.append(row«|[:]»)"),
	newSlip(ShallowCopy, classic, "b = «a.copy()|[list(row) for row in a]»"),
	newSlip(ShallowCopy, classic, "b = «copy.copy(a)|[list(row) for row in a]»"),
	newSlip(ShallowCopy, likely, "work = «board|[list(row) for row in board]»"),
	newSlip(ShallowCopy, likely, "above = rows[r]«|[:]»"),
	newSlip(ShallowCopy, likely, "above = heights«|[:]»"),
	newSlip(NestedMax, classic, "g(max(«max(dp)|map(max, dp)»))"),
	newSlip(NestedMax, likely, "g(max(«dp[-1]|map(max, dp)»))"),
	newSlip(LongDistance, classic, "k = int(s[«0|:-1»])"),
	newSlip(LongDistance, classic, "k = int(s[«0|:-1»])\nd = s[«1|-1»]", 1, 2),
	newSlip(LongDistance, classic, "d = s[«1|-1»]\nk = int(s[«0|:-1»])", 1, 2),
	newSlip(Index, classic, "key = zip(*key«|[::-1]»)"),
	newSlip(Division, classic, "row = k «/|//» n"),
	newSlip(Reading, classic, "row = line.«split|strip»()"),
	newSlip(Reading, likely, "row = line.«rstrip|split»()"),
	newSlip(Reading, likely, "row = readline()«|.strip()»"),
	newSlip(Reading, likely, "row = input()«|.split()»"),
	newSlip(DigitOrText, likely, "row = list(«input()|map(int, input())»)"),
	newSlip(DigitOrText, possible, "x = «a[r][c]|int(a[r][c])» + 1"),
	newSlip(DigitOrText, likely, "k = «s[:-1]|int(s[:-1])»"),
	newSlip(Result, common, "print(«|*»start)"),
	newSlip(Result, common, "def f(a):\n    «print(a)|return a»", 2),
	newSlip(Result, likely, "def f(a):\n    return max(a)«| ** 2»", 2),
	newSlip(Scope, common, "def f():\n    «|global best; »best = 1", 2),
	newSlip(OffByOne, classic, "print(«k // n + 1, k % n|((k - 1) // n + 1), ((k - 1) % n + 1)»)"),
}

var javaScriptSlips = []slip{
	newSlip(QueueEnd, likely, "x = q.«pop|shift»();"),
	newSlip(Comparison, classic, "a.forEach((x) => {\n  if (x «=|==» 1) n++\n})", 2),
	newSlip(Flow, classic, "let ok = false;\na.forEach((x) => {\n  «return|ok =» true;\n});", 3),
	newSlip(OffByOne, common, "console.log(`${r«| + 1»}`)"),
	newSlip(Assignment, common, "for (x of a) {\n  best = «x|Math.max(best, x)»\n  g()\n}", 2),
	newSlip(Unreached, likely, "function f(b) {\n  let best = «0|Math.max(...b.map((row) => Math.max(...row)))»;\n  g(b[1][1]);\n}", 2),

	newSlip(SharedRows, classic, "a = «Array(n).fill([])|Array.from({ length: n }, () => [...[]])»"),
	newSlip(SharedRows, likely, "a.push(«row|[...row]»)"),
	newSlip(ShallowCopy, classic, "g(«[...a]|a.map((row) => [...row])»)"),
	newSlip(ShallowCopy, classic, "g(a.«slice()|map((row) => [...row])»)"),
	newSlip(ShallowCopy, classic, "g(«Array.from(a)|a.map((row) => [...row])»)"),
	newSlip(ShallowCopy, classic, "g(a.map(«r => r|(row) => [...row]»))"),
	newSlip(ShallowCopy, likely, "work = board«|.map((row) => [...row])»;"),
	newSlip(ShallowCopy, likely, "above = «rows[r]|[...rows[r]]»;"),
	newSlip(ShallowCopy, likely, "g(«key|[...key]».reverse())"),
	newSlip(SortAsText, classic, "a.sort(«|(a, b) => a - b»)"),
	newSlip(NestedMax, classic, "g(Math.max(...dp«|.map((row) => Math.max(...row))»))"),
	newSlip(NestedMax, classic, "g(Math.max(«|...»dp[r]))"),
	newSlip(Division, classic, "const r = «i / n|Math.floor(i / n)»"),
	newSlip(LongDistance, classic, "k = +s«[0]|.slice(0, -1)»"),
	newSlip(LongDistance, classic, "k = +s«[0]|.slice(0, -1)»\nd = s«[1]|.slice(-1)»", 1, 2),
	newSlip(LongDistance, classic, "d = s«[1]|.slice(-1)»\nk = +s«[0]|.slice(0, -1)»", 1, 2),
	newSlip(LongDistance, likely, "d = s.«charAt(1)|slice(-1)»"),
	newSlip(Reading, classic, `row = line.split("« |»")`),
	newSlip(Reading, classic, "row = words.map(«parseInt|Number»)"),
	newSlip(Reading, likely, `row = line.split("«| »")`),
	newSlip(DigitOrText, likely, `row = line.split("")«|.map(Number)»`),
	newSlip(DigitOrText, likely, "k = «s.slice(0, -1)|Number(s.slice(0, -1))»"),
	newSlip(DigitOrText, possible, "x = «a[r]|Number(a[r])» + 1"),
	newSlip(Uninitialised, classic, "a = Array(n)«|.fill(0)»;"),
	newSlip(Uninitialised, classic, "let best«| = 0»;"),
	newSlip(LoopBound, classic, "for (const x «in|of» a) g(x)"),
	newSlip(Scope, likely, "«const|let» best = 0"),
	newSlip(Scope, likely, "«var|let» best = 0"),
	newSlip(Scope, likely, "for («|let »i = 0; i < n; i++) g(i)"),
	newSlip(Scope, common, "«let |»key = turn(key)"),
	newSlip(Flow, likely, "a.«forEach|some»(g)"),
	newSlip(Flow, classic, "switch (d) { case 1: g();«| break;» case 2: h(); }"),
	newSlip(Arithmetic, classic, `g(r + " " + «c + 1|(c + 1)»)`),
}

var cppSlips = []slip{
	newSlip(Constant, possible, "int n = f();\nfor (int i = 0; i < n; i++) g(i);\nvector<int> right(n, «0|n»);", 3),
	newSlip(Reading, common, "«cin >> a[i][j];|{ char digit; cin >> digit; a[i][j] = digit - '0'; }»"),
	newSlip(Commented, classic, "void f() {\n  «// |»turn(key);\n}", 2),
	newSlip(ShortArray, classic, "int dp[«1000|1001»][«1000|1001»];"),
	newSlip(WrongName, classic, "void f() {\n  for (int i = 0; i < n; i++)\n    for (int j = 0; j < n; «i|j»++) a[i][j] = 0;\n}", 3),
	newSlip(WrongName, common, "void f() {\n  vector<int> to(n), in(n);\n  in[0] = to[0];\n  g(«to|in»[1]);\n}", 4),
	newSlip(Placement, likely, "bool f() {\n  for (;;) {\n    g();«\n    return false;|»\n  }«|\n  return false;»\n}", 4),
	newSlip(Order, common, "void f() { cin >> «m|n» >> «n|m»; }"),
	newSlip(Neighbours, likely, "int x = std::min(d[i - 1][j], «d[i][j - 1]|std::min(d[i][j - 1], d[i - 1][j - 1])»);"),
	newSlip(Unreached, likely, "int f(Grid b) {\n  int best = «0|[&] { int most = 0; for (auto &row : b) for (int cell : row) if (cell > most) most = cell; return most; }()»;\n  g(b[1][1]);\n}", 2),

	newSlip(ByValue, classic, "void turn(vector<vector<int>> «|&»key) { key = t; }"),
	newSlip(ByValue, classic, "bool fits(vector<vector<int>> «&|»board) { g(board); }"),
	newSlip(NarrowType, likely, "int last = «|(int)»a.size() - 1;"),
	newSlip(LongDistance, classic, "int k = «s[0] - '0'|stoi(s)»;\nchar d = s«[1]|.back()»;", 1, 2),
	newSlip(LongDistance, classic, "char d = s«[1]|.back()»;\nint k = «s[0] - '0'|stoi(s)»;", 1, 2),
	newSlip(LongDistance, likely, "char d = s«[1]|.back()»;"),
}

var cSlips = []slip{
	newSlip(TooNarrow, unlikely, "«int|long long» sum = 0;"),
	newSlip(TooNarrow, unlikely, "area = a * «|1LL * »b;"),
	newSlip(Assignment, common, "void f() { if (b[c]) h[c]++;«| else { h[c] = 0; }» }"),
	newSlip(Assignment, common, "void f() { while (g()) { best = «x|best > x ? best : x»; } }"),
	newSlip(Comparison, likely, "void f() { if (a[r][c] «== 0|!= 1») g(); }"),
	newSlip(Condition, possible, "void f() { if («|!»ok) g(); }"),
	newSlip(Flow, common, "void f() { if (a) g(); «else if|if» (b) h(); }"),
	newSlip(Arithmetic, unlikely, "void f() { for (i = n; i >= 0; i«++|--») g(i); }"),
	newSlip(LoopBound, common, "void f() { for (i = «k|0»; i < n; i++) g(i); }"),
	newSlip(Surplus, classic, "void f() { if (x)«;|» g(); }"),
	newSlip(Surplus, common, "void f() { if (x) «g();|{}» }"),
	newSlip(Placement, likely, "void f() {\n  if (x)«| {»\n    g();\n    h();«| }»\n}", 4),

	newSlip(NarrowType, classic, "«short|int» next[10];"),
	newSlip(NarrowType, classic, "«size_t|int» row;"),
	newSlip(NarrowType, likely, "void f() { g(«|(int)»pow(side, 2)); }"),
	newSlip(Uninitialised, classic, "void f() { int best«| = 0»; }"),
	newSlip(Uninitialised, classic, "void f() { int seen[9]«| = {0}»; }"),
	newSlip(Uninitialised, classic, "int *seen = «malloc(|calloc(1, »size);"),
	newSlip(LongDistance, classic, "int k = «s[0] - '0'|atoi(&s[0])»;"),
	newSlip(LongDistance, classic, "int k = «s[0] - '0'|atoi(&s[0])»;\nchar d = s[«1|strlen(&s[0]) - 1»];", 1, 2),
	newSlip(DigitOrText, likely, "int x = s[c]«| - '0'»;"),
	newSlip(Reading, classic, `void f() { scanf("«| »%c", &d); }`),
	newSlip(Reading, classic, `void f() { scanf("%«|1»d", &x); }`),
	newSlip(Reading, classic, `void f() { scanf("%«1|»d", &x); }`),
	newSlip(Reading, likely, `void f() { scanf("%d", «|&»x); }`),
	newSlip(Scope, common, "void f() { «int |»best = g(); }"),
	newSlip(Scope, common, "void f() { «int n, m;|» g(); }"),
	newSlip(Scope, common, "void f() { «static |»int best = 0; }"),
	newSlip(ShortArray, likely, "void f() { memset(seen, 0, «n|sizeof(seen)»); }"),
}

var javaSlips = []slip{
	newSlip(TooNarrow, unlikely, "«int|long» sum = 0;"),
	newSlip(TooNarrow, unlikely, "«int|long»[] sums = new «int|long»[n];"),
	newSlip(TooNarrow, unlikely, "area = a * «|1L * »b;"),
	newSlip(Unreached, likely, "int f(int[][] b) {\n  int best = «0|java.util.Arrays.stream(b).flatMapToInt(java.util.Arrays::stream).max().getAsInt()»;\n  g(b[1][1]);\n}", 2),

	newSlip(StringEquality, classic, `void f() { if (d «== "U"|.equals("U")») g(); else if (d «== "D"|.equals("D")») h(); }`),
	newSlip(StringEquality, classic, `boolean b = «d != "U"|!d.equals("U")»;`),
	newSlip(StringEquality, likely, "boolean b = a.get(i)« == a.get(j)|.equals(a.get(j))»;"),
	newSlip(ShallowCopy, classic, "int[][] b = «a.clone()|java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)»;"),
	newSlip(ShallowCopy, classic, "int[][] b = «Arrays.copyOf(a, n)|java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)»;"),
	newSlip(ShallowCopy, likely, "void f() { a[i] = b[i]«|.clone()»; }"),
	newSlip(ShallowCopy, likely, "int[][] b = «a|java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)»;"),
	newSlip(ShallowCopy, likely, "int[] above = row«|.clone()»;"),
	newSlip(SharedRows, classic, "void f() { Arrays.«fill(a, |setAll(a, index -> »new int[m]); }"),
	newSlip(NarrowType, classic, "«byte|int» distance;"),
	newSlip(NarrowType, likely, "void f() { g(«|(int) »Math.pow(side, 2)); }"),
	newSlip(LongDistance, classic, "int k = «s.charAt(0) - '0'|Integer.parseInt(s.substring(0, s.length() - 1))»;"),
	newSlip(LongDistance, classic, "String k = s.substring(0, «|s.length() - »1);"),
	newSlip(LongDistance, likely, "char d = s.charAt(«|s.length() - »1);"),
	newSlip(LongDistance, classic, "int k = «s.charAt(0) - '0'|Integer.parseInt(s.substring(0, s.length() - 1))»;\nchar d = s.charAt(«|s.length() - »1);", 1, 2),
	newSlip(LongDistance, classic, "String k = s.substring(0, «|s.length() - »1);\nchar d = s.charAt(«|s.length() - »1);", 1, 2),
	newSlip(DigitOrText, classic, "int x = s.charAt(c)«| - '0'»;"),
	newSlip(Arithmetic, classic, `String s = r + " " + «c + 1|(c + 1)»;`),
	newSlip(Arithmetic, classic, `String s = r + «' '|" "» + c;`),
	newSlip(Reading, likely, `String[] row = line.split("« |»");`),
	newSlip(Reading, likely, "String line = in.«nextLine|next»();"),
	newSlip(Reading, likely, "String line = in.«next|nextLine»();"),
	newSlip(Scope, common, "void f() { «int[][] |»key = turn(); }"),
}

var goSlips = []slip{
	newSlip(Condition, possible, "func f() {\n\tif «|!»ok {\n\t\tg()\n\t}\n}", 2),
	newSlip(LoopBound, common, "func f() {\n\tfor i := «k|0»; i < n; i++ {\n\t\tg(i)\n\t}\n}", 2),

	newSlip(Scope, classic, "func f() {\n\tfor i := 0; i < 4; i++ {\n\t\tkey «:=|=» turn(key)\n\t}\n}", 3),
	newSlip(ShallowCopy, classic, "b[i] = «a[i]|append([]int(nil), a[i]...)»"),
	newSlip(NarrowType, classic, "var distance «int8|int»"),
	newSlip(DigitOrText, likely, "var x = int(s[c]«| - '0'»)"),
}

var kotlinSlips = []slip{
	newSlip(OffByOne, likely, "fun f() { for (i in 1 «until|..» n) g(i) }"),
	newSlip(OffByOne, likely, "fun f() { for (i in 1«..| until »n) g(i) }"),
	newSlip(OffByOne, common, `println("${r«| + 1»}")`),

	newSlip(ShallowCopy, classic, "val b = a.«copyOf()|map { it.clone() }.toTypedArray()»"),
	newSlip(ShallowCopy, likely, "val b = a«|.map { it.clone() }.toTypedArray()»"),
	newSlip(SharedRows, classic, "val a = Array(n) { row«|.clone()» }"),
	newSlip(DigitOrText, classic, "val x = s[c].«code|toString().toInt()»"),
}
