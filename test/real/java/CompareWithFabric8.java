import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.KubernetesResource;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import model.ModelObject;

/**
 * Pairs each generated class with Fabric8's, kinds by apiVersion and the others by following properties.
 * Prints how many pairs there are, then each difference.
 */
class CompareWithFabric8 {
  static final Set<Class<?>> compared = new HashSet<>();
  static final Set<String> differences = new TreeSet<>();

  public static void main(String[] classNames) throws Exception {
    var serialization = new KubernetesSerialization();
    for (String className : classNames) {
      Class<?> ours = Class.forName(className);
      if (KubernetesResource.class.isAssignableFrom(ours)) {
        String apiVersion = HasMetadata.getApiVersion(ours);
        Class<?> theirs = serialization.getRegisteredKubernetesResource(apiVersion, ours.getSimpleName());
        if (theirs != null) {
          compare(ours, theirs);
        }
      }
    }
    System.out.println(compared.size());
    differences.forEach(System.out::println);
  }

  static void compare(Class<?> ours, Class<?> theirs) {
    if (!ModelObject.class.isAssignableFrom(ours) || !compared.add(ours)) {
      return;
    }
    expectSame(ours.getName() + " namespaced", Namespaced.class.isAssignableFrom(ours), Namespaced.class.isAssignableFrom(theirs));
    Map<String, Type> ourTypes = propertiesOf(ours);
    Map<String, Type> theirTypes = propertiesOf(theirs);
    Set<String> names = new TreeSet<>(ourTypes.keySet());
    names.addAll(theirTypes.keySet());
    for (String name : names) {
      Type ourType = ourTypes.get(name);
      Type theirType = theirTypes.get(name);
      if (expectSame(ours.getName() + "." + name, describe(ourType), describe(theirType))) {
        compare(elementOf(ourType), elementOf(theirType));
      }
    }
  }

  static boolean expectSame(String subject, Object ours, Object theirs) {
    if (!ours.equals(theirs)) {
      differences.add(subject + ": " + ours + ", in Fabric8 " + theirs);
    }
    return ours.equals(theirs);
  }

  static Map<String, Type> propertiesOf(Class<?> type) {
    Map<String, Type> properties = new TreeMap<>();
    for (Field field : type.getDeclaredFields()) {
      if (field.isAnnotationPresent(JsonProperty.class)) {
        properties.put(field.getAnnotation(JsonProperty.class).value(), field.getGenericType());
      }
    }
    return properties;
  }

  static String describe(Type type) {
    return type == null ? "absent" : type.getTypeName().replaceAll("\\w+\\.", "");
  }

  static Class<?> elementOf(Type type) {
    if (type instanceof ParameterizedType collection) {
      Type[] arguments = collection.getActualTypeArguments();
      return elementOf(arguments[arguments.length - 1]);
    }
    return (Class<?>) type;
  }
}
