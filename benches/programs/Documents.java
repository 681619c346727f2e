import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Parses XML into objects, and sends them through Java serialisation. */
public class Documents {
    static final class Book implements Serializable {
        private static final long serialVersionUID = 1;
        int year;
        String title;
    }

    public static void main(String[] args) throws Exception {
        StringBuilder xml = new StringBuilder("<shelf>");
        for (int i = 0; i < 500; i++) xml.append("<book year='").append(1900 + i).append("'>Volume &amp; ").append(i).append("</book>");
        String text = xml.append("</shelf>").toString();
        DocumentBuilder parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        long sum = 0;
        for (int round = 0; round < 60; round++) {
            NodeList elements = parser.parse(new InputSource(new StringReader(text))).getElementsByTagName("book");
            List<Book> books = new ArrayList<>();
            for (int i = 0; i < elements.getLength(); i++) {
                Book book = new Book();
                book.year = Integer.parseInt(((Element) elements.item(i)).getAttribute("year"));
                book.title = elements.item(i).getTextContent();
                books.add(book);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(books);
            }
            for (Object copy : (List<?>) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject()) {
                sum += ((Book) copy).year + ((Book) copy).title.length();
            }
        }
        System.out.println(sum);
    }
}
