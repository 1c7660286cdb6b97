// Fault: keeps each distance in a byte, so one of 256 or more comes out short.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim()), total = n * n;
        int[] step = {-n, n, -1, 1}, target = new int[total];
        boolean[] named = new boolean[total], seen = new boolean[total];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int i = r * n; i < r * n + n; i++) {
                String button = row.nextToken();
                int last = button.length() - 1;
                byte distance = (byte) Integer.parseInt(button.substring(0, last));
                target[i] = i + (distance & 0xff) * step["UDLR".indexOf(button.charAt(last))];
                named[target[i]] = true;
            }
        }
        int source = -1, pressed = 0;
        for (int i = 0; i < total; i++) if (!named[i]) source = i;
        for (int at = Math.max(source, 0); !seen[at]; at = target[at]) {
            seen[at] = true;
            pressed++;
        }
        if (pressed < total) System.out.println("TOO SAFE");
        else if (source < 0) System.out.println("THIEF LOVE IT!");
        else System.out.println((source / n + 1) + " " + (source % n + 1));
    }
}
