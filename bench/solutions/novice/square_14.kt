fun main() = with(System.`in`.bufferedReader()) {
    val (n, m) = readLine().split(" ").map { it.toInt() }
    val dp = Array(n + 1) { IntArray(m + 1) }
    var side = 0

    for (i in 1..n) {
        val line = readLine()
        for (j in 1 until m) {
            if (line[j - 1] == '0') continue
            dp[i][j] = minOf(dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1]) + 1
            side = maxOf(side, dp[i][j])
        }
    }
    println(side * side)
}
