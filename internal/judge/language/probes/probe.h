#include <stdio.h>

static char gridlock_seen[1 << 14];
static int gridlock_last;

static int gridlock_tell(int point, int happened) {
    if (happened && !gridlock_seen[point]++) fprintf(stderr, "\n<@%d %d >\n", point, gridlock_last);
    gridlock_seen[point] = gridlock_seen[point] != 0;
    return 0;
}

static int gridlock_at(int point) { return gridlock_tell(gridlock_last = point, 1); }

#ifdef __cplusplus
#include <type_traits>

template <class To, class From, bool whole> struct gridlock_fit {
    static void check(int, const From &) {}
};

template <class To, class From> struct gridlock_fit<To, From, true> {
    static void check(int point, From value) {
        if ((From)(To)value != value && !gridlock_seen[point]) {
            gridlock_seen[point] = 1;
            fprintf(stderr, "\n<@%d %d %lld %lld>\n", point, gridlock_last, (long long)value, (long long)(To)value);
        }
    }
};

template <class Target, class Value> Value gridlock_store(int point, Value value) {
    typedef typename std::decay<Target>::type To;
    gridlock_fit<To, Value, std::is_integral<To>::value && std::is_integral<Value>::value && !std::is_same<To, bool>::value>::check(point, value);
    return value;
}
#endif
#line 1
