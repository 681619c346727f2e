/** Single-precision signal processing: a Fourier transform, a filter, and the functions of Math. */
public class Signal {
    static void transform(float[] re, float[] im) {
        int n = re.length;
        for (int half = n / 2; half > 0; half /= 2) {
            for (int k = 0; k < half; k++) {
                float cos = (float) Math.cos(Math.PI * k / half), sin = (float) -Math.sin(Math.PI * k / half);
                for (int i = k; i < n; i += 2 * half) {
                    float dr = re[i] - re[i + half], di = im[i] - im[i + half];
                    re[i] += re[i + half];
                    im[i] += im[i + half];
                    re[i + half] = dr * cos - di * sin;
                    im[i + half] = dr * sin + di * cos;
                }
            }
        }
    }

    public static void main(String[] args) {
        float[] re = new float[4_096], im = new float[4_096];
        long loud = 0;
        for (int round = 0; round < 250; round++) {
            float level = 0;
            for (int i = 0; i < re.length; i++) {
                level = 0.9f * level + 0.1f * Math.max(-1f, Math.min(1f, (i * round % 37 - 18) / 9f));
                re[i] = level * (float) Math.exp(-i / 4_000.0);
                im[i] = 0;
            }
            transform(re, im);
            for (int i = 0; i < re.length; i++) {
                float power = re[i] * re[i] + im[i] * im[i];
                if (power > 1f) loud += Math.round(Math.log10(power));
            }
        }
        System.out.println(loud);
    }
}
