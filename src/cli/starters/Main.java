// {{about}}
import java.util.Scanner;

public class Main {
    static int width, height;
    static char[][] board; // {{board}}
    static String pieces;  // {{pieces}}
    static long score;
    static int lines;
    static boolean over;

    static void start() {
        // {{start}}
    }

    static void play(String move) {
        // {{play}}
        if (move.equals("left")) {
        }
    }

    static boolean isFalling(int x, int y) {
        // {{isFalling}}
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        width = Integer.parseInt(in.next());
        height = Integer.parseInt(in.next());
        board = new char[height][];
        for (int y = height - 1; y >= 0; y--) board[y] = in.next().toCharArray();
        pieces = in.next();
        start();
        for (int count = Integer.parseInt(in.next()); count > 0; count--) {
            String move = in.next();
            if (!over) play(move);
        }
        StringBuilder out = new StringBuilder();
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) out.append(!over && isFalling(x, y) ? '@' : board[y][x]);
            out.append('\n');
        }
        System.out.println(out.append(score).append(' ').append(lines).append(over ? " 1" : " 0"));
    }
}
