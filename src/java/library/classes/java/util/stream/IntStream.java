package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A stream of boxes behind the primitive signatures. */
public final class IntStream implements AutoCloseable {
    private final Stream<Integer> boxes;

    IntStream(Stream<Integer> boxes) {
        this.boxes = boxes;
    }

    public static IntStream empty() {
        return new IntStream(Stream.<Integer>empty());
    }

    public static IntStream of(int value) {
        return new IntStream(Stream.<Integer>of(value));
    }

    public static IntStream of(int... values) {
        return new IntStream(Stream.<Integer>indexed$(values.length, i -> values[i]));
    }

    public static IntStream range(int start, int end) {
        return start < end ? rangeClosed(start, end - 1) : empty();
    }

    public static IntStream rangeClosed(int start, int last) {
        return new IntStream(Stream.<Integer>counted$(start, last, i -> (int) i));
    }

    public static IntStream iterate(int seed, IntUnaryOperator next) {
        return new IntStream(Stream.<Integer>iterate(seed, x -> next.applyAsInt(x)));
    }

    public static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) {
        return iterate(seed, next).takeWhile(goesOn);
    }

    public static IntStream generate(IntSupplier supplier) {
        return new IntStream(Stream.<Integer>generate(() -> supplier.getAsInt()));
    }

    public static IntStream concat(IntStream first, IntStream second) {
        return new IntStream(Stream.<Integer>concat(first.boxes, second.boxes));
    }

    public Stream<Integer> boxed() {
        return boxes;
    }

    public IntStream filter(IntPredicate predicate) {
        return new IntStream(boxes.filter(x -> predicate.test(x)));
    }

    public IntStream takeWhile(IntPredicate predicate) {
        return new IntStream(boxes.takeWhile(x -> predicate.test(x)));
    }

    public IntStream dropWhile(IntPredicate predicate) {
        return new IntStream(boxes.dropWhile(x -> predicate.test(x)));
    }

    public IntStream map(IntUnaryOperator mapper) {
        return boxes.mapToInt(x -> mapper.applyAsInt(x));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        return boxes.<U>map(x -> mapper.apply(x));
    }

    public LongStream mapToLong(IntToLongFunction mapper) {
        return boxes.mapToLong(x -> mapper.applyAsLong(x));
    }

    public LongStream asLongStream() {
        return mapToLong(x -> x);
    }

    public DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return boxes.mapToDouble(x -> mapper.applyAsDouble(x));
    }

    public DoubleStream asDoubleStream() {
        return mapToDouble(x -> x);
    }

    public IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return boxes.flatMapToInt(x -> mapper.apply(x));
    }

    public IntStream peek(IntConsumer action) {
        return new IntStream(boxes.peek(x -> action.accept(x)));
    }

    public IntStream distinct() {
        return new IntStream(boxes.distinct());
    }

    public IntStream sorted() {
        return new IntStream(boxes.sorted());
    }

    public IntStream limit(long count) {
        return new IntStream(boxes.limit(count));
    }

    public IntStream skip(long count) {
        return new IntStream(boxes.skip(count));
    }

    public IntStream parallel() {
        return this;
    }

    public IntStream sequential() {
        return this;
    }

    public void forEach(IntConsumer action) {
        boxes.forEach(x -> action.accept(x));
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public int[] toArray() {
        List<Integer> list = boxes.drain$();
        int[] values = new int[list.size()];
        for (int i = 0; i < values.length; i++) values[i] = list.get(i);
        return values;
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        return boxes.reduce(identity, (a, b) -> operator.applyAsInt(a, b));
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        return new OptionalInt(boxes.reduce((a, b) -> operator.applyAsInt(a, b)));
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.<R>collect(supplier, (result, x) -> accumulator.accept(result, x), combiner);
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public int sum() {
        return reduce(0, (a, b) -> a + b);
    }

    public OptionalInt min() {
        return reduce((a, b) -> Math.min(a, b));
    }

    public OptionalInt max() {
        return reduce((a, b) -> Math.max(a, b));
    }

    public OptionalDouble average() {
        IntSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public long count() {
        return boxes.count();
    }

    public boolean anyMatch(IntPredicate predicate) {
        return boxes.anyMatch(x -> predicate.test(x));
    }

    public boolean allMatch(IntPredicate predicate) {
        return boxes.allMatch(x -> predicate.test(x));
    }

    public boolean noneMatch(IntPredicate predicate) {
        return boxes.noneMatch(x -> predicate.test(x));
    }

    public OptionalInt findFirst() {
        return new OptionalInt(boxes.findFirst());
    }

    public OptionalInt findAny() {
        return findFirst();
    }

    public void close() {
        boxes.close();
    }
}
