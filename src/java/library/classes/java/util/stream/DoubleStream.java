package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A stream of boxes behind the primitive signatures. */
public final class DoubleStream implements AutoCloseable {
    private final Stream<Double> boxes;

    DoubleStream(Stream<Double> boxes) {
        this.boxes = boxes;
    }

    public static DoubleStream empty() {
        return new DoubleStream(Stream.<Double>empty());
    }

    public static DoubleStream of(double value) {
        return new DoubleStream(Stream.<Double>of(value));
    }

    public static DoubleStream of(double... values) {
        return new DoubleStream(Stream.<Double>indexed$(values.length, i -> values[i]));
    }

    public static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return new DoubleStream(Stream.<Double>iterate(seed, x -> next.applyAsDouble(x)));
    }

    public static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) {
        return iterate(seed, next).takeWhile(goesOn);
    }

    public static DoubleStream generate(DoubleSupplier supplier) {
        return new DoubleStream(Stream.<Double>generate(() -> supplier.getAsDouble()));
    }

    public static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoubleStream(Stream.<Double>concat(first.boxes, second.boxes));
    }

    public Stream<Double> boxed() {
        return boxes;
    }

    public DoubleStream filter(DoublePredicate predicate) {
        return new DoubleStream(boxes.filter(x -> predicate.test(x)));
    }

    public DoubleStream takeWhile(DoublePredicate predicate) {
        return new DoubleStream(boxes.takeWhile(x -> predicate.test(x)));
    }

    public DoubleStream dropWhile(DoublePredicate predicate) {
        return new DoubleStream(boxes.dropWhile(x -> predicate.test(x)));
    }

    public DoubleStream map(DoubleUnaryOperator mapper) {
        return boxes.mapToDouble(x -> mapper.applyAsDouble(x));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        return boxes.<U>map(x -> mapper.apply(x));
    }

    public IntStream mapToInt(DoubleToIntFunction mapper) {
        return boxes.mapToInt(x -> mapper.applyAsInt(x));
    }

    public LongStream mapToLong(DoubleToLongFunction mapper) {
        return boxes.mapToLong(x -> mapper.applyAsLong(x));
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        return boxes.flatMapToDouble(x -> mapper.apply(x));
    }

    public DoubleStream peek(DoubleConsumer action) {
        return new DoubleStream(boxes.peek(x -> action.accept(x)));
    }

    public DoubleStream distinct() {
        return new DoubleStream(boxes.distinct());
    }

    public DoubleStream sorted() {
        return new DoubleStream(boxes.sorted());
    }

    public DoubleStream limit(long count) {
        return new DoubleStream(boxes.limit(count));
    }

    public DoubleStream skip(long count) {
        return new DoubleStream(boxes.skip(count));
    }

    public DoubleStream parallel() {
        return this;
    }

    public DoubleStream sequential() {
        return this;
    }

    public void forEach(DoubleConsumer action) {
        boxes.forEach(x -> action.accept(x));
    }

    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    public double[] toArray() {
        List<Double> list = boxes.drain$();
        double[] values = new double[list.size()];
        for (int i = 0; i < values.length; i++) values[i] = list.get(i);
        return values;
    }

    public double reduce(double identity, DoubleBinaryOperator operator) {
        return boxes.reduce(identity, (a, b) -> operator.applyAsDouble(a, b));
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        return new OptionalDouble(boxes.reduce((a, b) -> operator.applyAsDouble(a, b)));
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.<R>collect(supplier, (result, x) -> accumulator.accept(result, x), combiner);
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public double sum() {
        return summaryStatistics().getSum();
    }

    public OptionalDouble min() {
        return reduce((a, b) -> Math.min(a, b));
    }

    public OptionalDouble max() {
        return reduce((a, b) -> Math.max(a, b));
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public long count() {
        return boxes.count();
    }

    public boolean anyMatch(DoublePredicate predicate) {
        return boxes.anyMatch(x -> predicate.test(x));
    }

    public boolean allMatch(DoublePredicate predicate) {
        return boxes.allMatch(x -> predicate.test(x));
    }

    public boolean noneMatch(DoublePredicate predicate) {
        return boxes.noneMatch(x -> predicate.test(x));
    }

    public OptionalDouble findFirst() {
        return new OptionalDouble(boxes.findFirst());
    }

    public OptionalDouble findAny() {
        return findFirst();
    }

    public void close() {
        boxes.close();
    }
}
