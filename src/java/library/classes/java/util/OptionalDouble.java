package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

public final class OptionalDouble {
    private final Optional<Double> boxed;

    OptionalDouble(Optional<Double> boxed) {
        this.boxed = boxed;
    }

    public static OptionalDouble empty() {
        return new OptionalDouble(Optional.<Double>empty());
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(Optional.<Double>of(value));
    }

    public double getAsDouble() {
        return boxed.get();
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public void ifPresent(DoubleConsumer action) {
        if (isPresent()) action.accept(getAsDouble());
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable emptyAction) {
        if (isEmpty()) emptyAction.run();
        ifPresent(action);
    }

    public double orElse(double other) {
        return isPresent() ? getAsDouble() : other;
    }

    public double orElseGet(DoubleSupplier supplier) {
        return isPresent() ? getAsDouble() : supplier.getAsDouble();
    }

    public double orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> supplier) throws X {
        return boxed.orElseThrow(supplier);
    }

    public DoubleStream stream() {
        return isPresent() ? DoubleStream.of(getAsDouble()) : DoubleStream.empty();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble && boxed.equals(((OptionalDouble) other).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return isPresent() ? "OptionalDouble[" + boxed.get() + "]" : "OptionalDouble.empty";
    }
}
