export const BASE_CLASS = "ModelObject";

/** The superclass of every generated object. It holds all the behaviour, so that the classes hold only properties. */
export function renderBaseClass(packageName: string): string {
  return `package ${packageName};

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.fabric8.kubernetes.api.model.IntOrString;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** An object of the Kubernetes API. It compares by value, and writes back the unknown properties and nulls it read. */
@JsonAutoDetect(getterVisibility = Visibility.NONE, setterVisibility = Visibility.NONE)
@JsonInclude(JsonInclude.Include.NON_NULL)
@SuppressWarnings("serial")
public abstract class ${BASE_CLASS} implements Serializable {

  private final Map<String, Object> unknownProperties = new LinkedHashMap<>();
  private List<String> readAsNull = List.of();
  private Map<String, Object> readNumbers = Map.of();

  /** An IntOrString that also holds the 64-bit integers which a CRD admits. Get those with getValue(). */
  public static final class Int64OrString extends IntOrString {

    /**
     * Wraps a value.
     *
     * @param value a number or a string
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Int64OrString(Object value) {
      this.value = value;
    }
  }

  /** The properties that this version of the model lacks. Changes to the map show in the JSON. */
  public Map<String, Object> unknownProperties() {
    return unknownProperties;
  }

  @Override
  public boolean equals(Object other) {
    return other != null && getClass() == other.getClass() && values().equals(((${BASE_CLASS}) other).values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + values();
  }

  /** Calls the action with the JSON name and the value of each declared property. */
  protected abstract void forEachProperty(BiConsumer<String, Object> action);

  protected final <T> T rememberNull(String name, T value) {
    if (value == null) {
      readAsNull = plus(readAsNull, name);
    }
    return value;
  }

  /** Converts a number, or those in lists and maps, and keeps the original. */
  protected final Object rememberNumbers(String name, Object read, Function<Number, Object> conversion) {
    readNumbers = plus(readNumbers, name, read);
    return converted(read, conversion);
  }

  /** The original numbers, unless the property has changed since it was read. */
  protected final Object numbersAsRead(String name, Object value, Function<Number, Object> conversion) {
    Object read = readNumbers.get(name);
    return Objects.equals(value, converted(read, conversion)) ? read : value;
  }

  @SuppressWarnings("unchecked")
  protected static <T> T cast(Object value) {
    return (T) value;
  }

  /** A longer copy, since the list may be absent, immutable or shared. */
  protected static <T> List<T> plus(List<T> list, T item) {
    List<T> copy = list == null ? new ArrayList<>() : new ArrayList<>(list);
    copy.add(item);
    return copy;
  }

  /** A larger copy, since the map may be absent, immutable or shared. */
  protected static <T> Map<String, T> plus(Map<String, T> map, String key, T value) {
    Map<String, T> copy = map == null ? new LinkedHashMap<>() : new LinkedHashMap<>(map);
    copy.put(key, value);
    return copy;
  }

  private static Object converted(Object value, Function<Number, Object> conversion) {
    if (value instanceof List) {
      List<Object> list = new ArrayList<>();
      ((List<?>) value).forEach(item -> list.add(converted(item, conversion)));
      return list;
    }
    if (value instanceof Map) {
      Map<Object, Object> map = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, item) -> map.put(key, converted(item, conversion)));
      return map;
    }
    return value == null ? null : conversion.apply((Number) value);
  }

  private Map<String, Object> values() {
    Map<String, Object> values = new LinkedHashMap<>();
    forEachProperty((name, value) -> {
      if (value != null) {
        values.put(name, value);
      }
    });
    values.putAll(unknownProperties);
    return values;
  }

  @JsonAnySetter
  private void keepUnknown(String name, Object value) {
    unknownProperties.put(name, value);
  }

  @JsonAnyGetter
  private Map<String, Object> unknownAndNullProperties() {
    if (readAsNull.isEmpty()) {
      return unknownProperties;
    }
    Map<String, Object> properties = new LinkedHashMap<>(unknownProperties);
    forEachProperty((name, value) -> {
      if (value == null && readAsNull.contains(name)) {
        properties.putIfAbsent(name, null);
      }
    });
    return properties;
  }
}
`;
}
