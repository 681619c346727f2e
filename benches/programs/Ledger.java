import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.TreeMap;

/** Business arithmetic for some days (argument): decimals, dates, parsing and formatting. */
public class Ledger {
    public static void main(String[] args) {
        DateTimeFormatter dates = DateTimeFormatter.ofPattern("dd/MM/yyyy");
        DecimalFormat money = new DecimalFormat("#,##0.00");
        Map<YearMonth, BigDecimal> months = new TreeMap<>();
        BigDecimal rate = new BigDecimal("1.0375");
        int hash = 0, days = args.length > 0 ? Integer.parseInt(args[0]) : 30_000;
        for (int day = 0; day < days; day++) {
            LocalDate date = LocalDate.parse(LocalDate.of(2000, 1, 1).plusDays(day % 9_000).format(dates), dates);
            BigDecimal amount = new BigDecimal(day + ".25").multiply(rate).divide(BigDecimal.valueOf(7), 2, RoundingMode.HALF_EVEN);
            hash = hash * 31 + money.format(months.merge(YearMonth.from(date), amount, BigDecimal::add)).hashCode();
        }
        System.out.println(hash);
    }
}
