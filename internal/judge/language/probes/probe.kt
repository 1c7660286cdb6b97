
val gridlockSeen: BooleanArray = BooleanArray(1 shl 14)
var gridlockLast: Int = 0

fun gridlockTell(point: Int) {
    if (!gridlockSeen[point]) System.err.print("\n<@$point $gridlockLast >\n")
    gridlockSeen[point] = true
}

fun gridlockAt(point: Int): Boolean {
    gridlockLast = point
    gridlockTell(point)
    return false
}
