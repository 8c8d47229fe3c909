package java.util;

import java.io.Serializable;

public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> type;
    private final EnumMap<E, E> members;

    EnumSet(Class<E> type) {
        this.type = type;
        members = new EnumMap<E, E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>(type) {};
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        EnumSet<E> set = EnumSet.<E>noneOf(type);
        for (E constant : type.getEnumConstants()) set.add(constant);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = EnumSet.<E>noneOf(first.getDeclaringClass());
        set.add(first);
        for (E constant : rest) set.add(constant);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = EnumSet.<E>allOf(from.getDeclaringClass());
        set.removeIf(constant -> constant.ordinal() < from.ordinal() || constant.ordinal() > to.ordinal());
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> others) {
        if (others instanceof EnumSet) return ((EnumSet<E>) others).clone();
        if (others.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = EnumSet.<E>noneOf(others.iterator().next().getDeclaringClass());
        set.addAll(others);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) {
        EnumSet<E> set = EnumSet.<E>allOf(others.type);
        set.removeAll(others);
        return set;
    }

    public int size() { return members.size(); }
    public boolean contains(Object object) { return members.containsKey(object); }
    public boolean add(E constant) { return members.put(constant, constant) == null; }
    public boolean remove(Object object) { return members.remove(object) != null; }
    public Iterator<E> iterator() { return members.keySet().iterator(); }

    public EnumSet<E> clone() {
        EnumSet<E> copy = EnumSet.<E>noneOf(type);
        copy.addAll(this);
        return copy;
    }
}
