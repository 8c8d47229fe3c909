package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class OptionalInt {
    private final Optional<Integer> boxed;

    OptionalInt(Optional<Integer> boxed) {
        this.boxed = boxed;
    }

    public static OptionalInt empty() {
        return new OptionalInt(Optional.<Integer>empty());
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(Optional.<Integer>of(value));
    }

    public int getAsInt() {
        return boxed.get();
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(IntConsumer action) {
        if (isPresent()) action.accept(getAsInt());
    }

    public void ifPresentOrElse(IntConsumer action, Runnable emptyAction) {
        if (isEmpty()) emptyAction.run();
        ifPresent(action);
    }

    public int orElse(int other) {
        return isPresent() ? getAsInt() : other;
    }

    public int orElseGet(IntSupplier supplier) {
        return isPresent() ? getAsInt() : supplier.getAsInt();
    }

    public int orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> supplier) throws X {
        return boxed.orElseThrow(supplier);
    }

    public IntStream stream() {
        return isPresent() ? IntStream.of(getAsInt()) : IntStream.empty();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt && boxed.equals(((OptionalInt) other).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return isPresent() ? "OptionalInt[" + boxed.get() + "]" : "OptionalInt.empty";
    }
}
