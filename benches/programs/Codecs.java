import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Bytes: data streams, buffers, compression, Base64 and a digest. */
public class Codecs {
    public static void main(String[] args) throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        ByteBuffer direct = ByteBuffer.allocateDirect(1 << 16);
        long sum = 0;
        for (int round = 0; round < 100; round++) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
                for (int i = 0; i < 1_000; i++) {
                    out.writeLong((long) i * round);
                    out.writeUTF("row " + i);
                }
            }
            byte[] packed = Base64.getDecoder().decode(Base64.getEncoder().encodeToString(bytes.toByteArray()));
            try (DataInputStream in = new DataInputStream(new GZIPInputStream(new ByteArrayInputStream(packed)))) {
                for (int i = 0; i < 1_000; i++) direct.putLong(in.readLong()).putInt(in.readUTF().length());
            }
            digest.update(direct.flip());
            for (direct.rewind(); direct.hasRemaining(); ) sum += direct.getInt();
            direct.clear();
        }
        System.out.println(sum + " " + ByteBuffer.wrap(digest.digest()).getLong());
    }
}
