import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.Scanner;

/** Reads lines of a class name and JSON, and prints what the client writes after reading that JSON into that class. */
class RoundTrip {
  public static void main(String[] args) throws Exception {
    var serialization = new KubernetesSerialization();
    var input = new Scanner(System.in);
    while (input.hasNext()) {
      Class<?> type = Class.forName(input.next());
      Object object = serialization.unmarshal(input.nextLine(), type);
      Object copy = serialization.clone(object);
      if (!type.isInstance(object) || !object.equals(copy)) {
        throw new AssertionError("Not an equal " + type + ": " + object + " and " + copy);
      }
      System.out.println(serialization.asJson(object));
    }
  }
}
