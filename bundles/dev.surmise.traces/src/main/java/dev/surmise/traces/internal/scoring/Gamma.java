package dev.surmise.traces.internal.scoring;

/** The logarithm of the gamma function, as far as Dirichlet priors need it. */
final class Gamma {
    private Gamma() {}

    /** The logarithm of a (a + 1) … (a + n - 1). */
    static double rising(double a, int n) {
        return n == 0 ? 0 : log(a + n) - log(a);
    }

    /** By Stirling's series, which is exact to nine places from 8 on. */
    static double log(double x) {
        double shifted = x;
        double product = 1;
        while (shifted < 8) {
            product *= shifted++;
        }
        double inverse = 1 / (shifted * shifted);
        double series = (1.0 / 12 - inverse * (1.0 / 360 - inverse / 1260)) / shifted;
        return (shifted - 0.5) * Math.log(shifted) - shifted + Math.log(Math.sqrt(2 * Math.PI) / product) + series;
    }
}
