package homework;

import java.util.*;

public class Sudoku {
    static List<List<Integer>> rows = new ArrayList<>();

    static boolean fits(int row, int col, int digit) {
        for (int i = 0; i < 9; i++)
            if (rows.get(row).get(i) == digit || rows.get(i).get(col) == digit
                    || rows.get(row / 3 * 3 + i / 3).get(col / 3 * 3 + i % 3) == digit)
                return false;
        return true;
    }

    static void solve(int at) {
        if (at == 81) {
            for (List<Integer> row : rows) System.out.println(row);
            System.exit(0);
        }
        int row = at / 9, col = at % 9;
        if (rows.get(row).get(col) != 0) solve(at + 1);
        else
            for (int digit = 1; digit <= 9; digit++)
                if (fits(row, col, digit)) {
                    rows.get(row).set(col, digit);
                    solve(at + 1);
                    rows.get(row).set(col, 0);
                }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int row = 0; row < 9; row++) {
            rows.add(new ArrayList<>());
            for (int col = 0; col < 9; col++) rows.get(row).add(in.nextInt());
        }
        solve(0);
    }
}
