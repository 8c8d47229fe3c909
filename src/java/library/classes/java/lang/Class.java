package java.lang;

/** Names and subtypes only: there is no reflection. The machine makes these objects. */
public final class Class<T> {
    /** The machine expects this field first. */
    private int index;
    private T[] enumConstants;

    private Class() {}

    static <T> void rememberEnumConstants$(Class<T> type, T[] constants) {
        type.enumConstants = constants;
    }

    public T[] getEnumConstants() {
        return enumConstants == null ? null : enumConstants.clone();
    }

    public native String getName();

    public native String getSimpleName();

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        return isAnonymousClass() ? null : getTypeName().replace('$', '.');
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        if (isPrimitive()) return "java.lang";
        String name = getName();
        return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    public native Class<? super T> getSuperclass();

    public native Class<?> getComponentType();

    public native boolean isArray();

    public native boolean isInterface();

    public native boolean isAssignableFrom(Class<?> other);

    public boolean isPrimitive() {
        return !Object.class.isAssignableFrom(this);
    }

    public boolean isEnum() {
        return (Object) getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return (Object) getSuperclass() == Record.class;
    }

    public boolean isAnonymousClass() {
        return getSimpleName().length() == 0;
    }

    public boolean isInstance(Object object) {
        return object != null && isAssignableFrom(object.getClass());
    }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }
}
