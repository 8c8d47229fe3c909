package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

public final class OptionalLong {
    private final Optional<Long> boxed;

    OptionalLong(Optional<Long> boxed) {
        this.boxed = boxed;
    }

    public static OptionalLong empty() {
        return new OptionalLong(Optional.<Long>empty());
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(Optional.<Long>of(value));
    }

    public long getAsLong() {
        return boxed.get();
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(LongConsumer action) {
        if (isPresent()) action.accept(getAsLong());
    }

    public void ifPresentOrElse(LongConsumer action, Runnable emptyAction) {
        if (isEmpty()) emptyAction.run();
        ifPresent(action);
    }

    public long orElse(long other) {
        return isPresent() ? getAsLong() : other;
    }

    public long orElseGet(LongSupplier supplier) {
        return isPresent() ? getAsLong() : supplier.getAsLong();
    }

    public long orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> supplier) throws X {
        return boxed.orElseThrow(supplier);
    }

    public LongStream stream() {
        return isPresent() ? LongStream.of(getAsLong()) : LongStream.empty();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong && boxed.equals(((OptionalLong) other).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return isPresent() ? "OptionalLong[" + boxed.get() + "]" : "OptionalLong.empty";
    }
}
