package edits

import "github.com/gridlock/gridlock/internal/msg"

// Topic is the kind of thing that an edit changes, told by its advice.
type Topic msg.Text

// Advice says what to look at, and leaves the mending to the learner.
func (t Topic) Advice() msg.Text { return msg.Text(t) }

// The topics.
var (
	Comparison     = Topic{"Look at the comparison. What happens at the boundary?", "비교 연산자를 살펴보세요. 경계에 있는 값에서는 어떻게 되나요?"}
	Arithmetic     = Topic{"Look at the arithmetic: its signs, operators and brackets.", "계산식의 부호, 연산자, 괄호를 살펴보세요."}
	Condition      = Topic{"Look at the condition. When exactly should it hold?", "조건식을 살펴보세요. 정확히 언제 참이어야 하나요?"}
	Constant       = Topic{"Look at the constant. Is it the value that you need?", "상수를 살펴보세요. 필요한 값이 맞나요?"}
	OffByOne       = Topic{"Something is off by one. Work out its first and last value.", "어떤 값이 1만큼 어긋납니다. 첫 값과 마지막 값을 따져 보세요."}
	LoopBound      = Topic{"Look at the loop's range. Which values must it reach?", "반복 범위를 살펴보세요. 어디부터 어디까지 돌아야 하나요?"}
	WrongName      = Topic{"Look at each name. Is it the one that you meant?", "변수 이름을 하나씩 살펴보세요. 쓰려던 변수가 맞나요?"}
	Order          = Topic{"Two things stand in the wrong order. Which is the row, and which the column?", "두 값의 순서가 바뀌었습니다. 어느 쪽이 행이고 어느 쪽이 열인가요?"}
	Flow           = Topic{"Look at where the code goes on from here. Should it stop, or carry on?", "여기서 실행이 어디로 이어지는지 살펴보세요. 멈춰야 하나요, 계속해야 하나요?"}
	Placement      = Topic{"Look at where this stands. In which block, and how often, should it run?", "이 문장의 위치(들여쓰기, 중괄호)를 살펴보세요. 어느 블록에서 몇 번 실행되어야 하나요?"}
	Surplus        = Topic{"Something here does harm. What would happen without it?", "필요 없는 부분이 있습니다. 그 부분이 없다면 어떻게 될까요?"}
	Assignment     = Topic{"Look at what is stored. Is a value lost?", "무엇을 저장하는지 살펴보세요. 잃어버리는 값은 없나요?"}
	Result         = Topic{"Look at the result. Is it what the problem asks for?", "결괏값을 살펴보세요. 문제가 묻는 값이 맞나요?"}
	Index          = Topic{"Look at the indexes. Follow one corner cell by hand.", "인덱스를 살펴보세요. 꼭짓점의 칸 하나가 어디로 가는지 직접 따라가 보세요."}
	Neighbours     = Topic{"Look at the cells that it reads. Is one missing?", "참조하는 칸을 살펴보세요. 빠진 칸은 없나요?"}
	QueueEnd       = Topic{"Look at which item is taken next. Should it be the oldest, or the newest?", "다음에 어느 항목을 꺼내는지 살펴보세요. 가장 먼저 넣은 것인가요, 가장 나중에 넣은 것인가요?"}
	Spelling       = Topic{"Compare the text with the statement, letter by letter.", "문자열을 문제의 설명과 한 글자씩 비교해 보세요."}
	DigitOrText    = Topic{"Look at the types. Is that a number, or a character?", "자료형을 살펴보세요. 숫자인가요, 문자인가요?"}
	Reading        = Topic{"Look at how the input is read. Print what it gives.", "입력을 읽는 방법을 살펴보세요. 읽은 값을 출력해 보세요."}
	LongDistance   = Topic{"Look at how the text is cut. Can the number have two digits?", "문자열을 자르는 방법을 살펴보세요. 숫자가 두 자리 이상이면 어떻게 되나요?"}
	SharedRows     = Topic{"Look at how the rows are made. How many different rows are there?", "행을 만드는 방법을 살펴보세요. 서로 다른 행이 몇 개 만들어지나요?"}
	ShallowCopy    = Topic{"Look at what is copied. Does changing the copy change the original?", "무엇이 복사되는지 살펴보세요. 복사본을 바꾸면 원본도 바뀌지 않나요?"}
	ByValue        = Topic{"Look at how it is passed. Is the original changed, or a copy?", "값을 넘기는 방법을 살펴보세요. 원본이 바뀌나요, 복사본이 바뀌나요?"}
	NarrowType     = Topic{"Look at the type. Which values must it hold?", "자료형을 살펴보세요. 어떤 범위의 값까지 담아야 하나요?"}
	TooNarrow      = Topic{"Look at the type. Does every sum and product fit in 32 bits?", "자료형을 살펴보세요. 합과 곱이 모두 32비트 범위에 들어가나요?"}
	LargeConstant  = Topic{"Compare this number with the statement. Is it the modulus, or a bound that is large enough?", "이 수를 문제와 비교해 보세요. 나누는 수가 맞나요? 범위가 충분히 큰가요?"}
	NeverUndone    = Topic{"What this line changes is never taken back. Should the next try still see it?", "이 줄에서 바꾼 값을 되돌리는 곳이 없습니다. 다음 시도에도 그 값이 남아 있어야 하나요?"}
	NeverReset     = Topic{"This keeps its value from one round of the loop to the next. Should each start anew?", "이 변수의 값이 다음 반복까지 남습니다. 매번 초기화해야 하지 않나요?"}
	NoBound        = Topic{"Nothing keeps these indexes within the array. What should happen outside it?", "인덱스가 배열 범위 안인지 확인하는 곳이 없습니다. 범위 밖이면 어떻게 해야 하나요?"}
	Dropped        = Topic{"The result of this line is dropped. Does the line change what it is given?", "이 줄의 결과를 쓰지 않고 버립니다. 이 줄이 변수의 값을 실제로 바꾸나요?"}
	NeverCalled    = Topic{"This function is never called. Should it run before the result is given?", "이 함수를 호출하는 곳이 없습니다. 결과를 내기 전에 실행해야 하지 않나요?"}
	ShortArray     = Topic{"Look at the size. What is the largest index that is used?", "크기를 살펴보세요. 쓰이는 가장 큰 인덱스는 얼마인가요?"}
	Uninitialised  = Topic{"What does this hold before it is first set?", "값을 넣기 전에 이 변수에는 무엇이 들어 있나요?"}
	StringEquality = Topic{"Look at how the strings are compared. What does == compare in Java?", "문자열을 비교하는 방법을 살펴보세요. 자바에서 ==는 무엇을 비교하나요?"}
	SortAsText     = Topic{"Look at the sorting. Which comes first, 9 or 10?", "정렬 기준을 살펴보세요. 9와 10 중 어느 것이 앞에 오나요?"}
	NestedMax      = Topic{"Look at what max is given. Does it compare numbers, or whole rows?", "max에 넘기는 값을 살펴보세요. 숫자를 비교하나요, 행 전체를 비교하나요?"}
	Division       = Topic{"Look at the division. Is its result a whole number?", "나눗셈을 살펴보세요. 결과가 정수인가요?"}
	StaleValue     = Topic{"The second statement reads what the first has just changed. Should it?", "둘째 문장이 첫째 문장에서 방금 바꾼 값을 읽습니다. 그래도 되나요?"}
	Unreached      = Topic{"Look at what this starts from. Which cells does the loop never reach?", "이 변수의 처음 값을 살펴보세요. 반복문이 한 번도 보지 않는 칸은 어디인가요?"}
	Commented      = Topic{"This line is a comment. Should it run?", "이 줄은 주석입니다. 실행되어야 하지 않나요?"}
	AnyOrAll       = Topic{"Look at when it says yes. Must one cell fit, or all of them?", "언제 참을 돌려주는지 살펴보세요. 한 칸만 맞으면 되나요, 모든 칸이 맞아야 하나요?"}
	Scope          = Topic{"Two variables may share a name. Which one is set here?", "이름이 같은 변수가 둘일 수 있습니다. 여기서는 어느 쪽에 값을 넣나요?"}
)
