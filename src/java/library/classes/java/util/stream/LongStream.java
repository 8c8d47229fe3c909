package java.util.stream;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A stream of boxes behind the primitive signatures. */
public final class LongStream implements AutoCloseable {
    private final Stream<Long> boxes;

    LongStream(Stream<Long> boxes) {
        this.boxes = boxes;
    }

    public static LongStream empty() {
        return new LongStream(Stream.<Long>empty());
    }

    public static LongStream of(long value) {
        return new LongStream(Stream.<Long>of(value));
    }

    public static LongStream of(long... values) {
        return new LongStream(Stream.<Long>indexed$(values.length, i -> values[i]));
    }

    public static LongStream range(long start, long end) {
        return start < end ? rangeClosed(start, end - 1) : empty();
    }

    public static LongStream rangeClosed(long start, long last) {
        return new LongStream(Stream.<Long>counted$(start, last, i -> i));
    }

    public static LongStream iterate(long seed, LongUnaryOperator next) {
        return new LongStream(Stream.<Long>iterate(seed, x -> next.applyAsLong(x)));
    }

    public static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) {
        return iterate(seed, next).takeWhile(goesOn);
    }

    public static LongStream generate(LongSupplier supplier) {
        return new LongStream(Stream.<Long>generate(() -> supplier.getAsLong()));
    }

    public static LongStream concat(LongStream first, LongStream second) {
        return new LongStream(Stream.<Long>concat(first.boxes, second.boxes));
    }

    public Stream<Long> boxed() {
        return boxes;
    }

    public LongStream filter(LongPredicate predicate) {
        return new LongStream(boxes.filter(x -> predicate.test(x)));
    }

    public LongStream takeWhile(LongPredicate predicate) {
        return new LongStream(boxes.takeWhile(x -> predicate.test(x)));
    }

    public LongStream dropWhile(LongPredicate predicate) {
        return new LongStream(boxes.dropWhile(x -> predicate.test(x)));
    }

    public LongStream map(LongUnaryOperator mapper) {
        return boxes.mapToLong(x -> mapper.applyAsLong(x));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        return boxes.<U>map(x -> mapper.apply(x));
    }

    public IntStream mapToInt(LongToIntFunction mapper) {
        return boxes.mapToInt(x -> mapper.applyAsInt(x));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return boxes.mapToDouble(x -> mapper.applyAsDouble(x));
    }

    public DoubleStream asDoubleStream() {
        return mapToDouble(x -> x);
    }

    public LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        return boxes.flatMapToLong(x -> mapper.apply(x));
    }

    public LongStream peek(LongConsumer action) {
        return new LongStream(boxes.peek(x -> action.accept(x)));
    }

    public LongStream distinct() {
        return new LongStream(boxes.distinct());
    }

    public LongStream sorted() {
        return new LongStream(boxes.sorted());
    }

    public LongStream limit(long count) {
        return new LongStream(boxes.limit(count));
    }

    public LongStream skip(long count) {
        return new LongStream(boxes.skip(count));
    }

    public LongStream parallel() {
        return this;
    }

    public LongStream sequential() {
        return this;
    }

    public void forEach(LongConsumer action) {
        boxes.forEach(x -> action.accept(x));
    }

    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    public long[] toArray() {
        List<Long> list = boxes.drain$();
        long[] values = new long[list.size()];
        for (int i = 0; i < values.length; i++) values[i] = list.get(i);
        return values;
    }

    public long reduce(long identity, LongBinaryOperator operator) {
        return boxes.reduce(identity, (a, b) -> operator.applyAsLong(a, b));
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        return new OptionalLong(boxes.reduce((a, b) -> operator.applyAsLong(a, b)));
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.<R>collect(supplier, (result, x) -> accumulator.accept(result, x), combiner);
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public long sum() {
        return reduce(0, (a, b) -> a + b);
    }

    public OptionalLong min() {
        return reduce((a, b) -> Math.min(a, b));
    }

    public OptionalLong max() {
        return reduce((a, b) -> Math.max(a, b));
    }

    public OptionalDouble average() {
        LongSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public long count() {
        return boxes.count();
    }

    public boolean anyMatch(LongPredicate predicate) {
        return boxes.anyMatch(x -> predicate.test(x));
    }

    public boolean allMatch(LongPredicate predicate) {
        return boxes.allMatch(x -> predicate.test(x));
    }

    public boolean noneMatch(LongPredicate predicate) {
        return boxes.noneMatch(x -> predicate.test(x));
    }

    public OptionalLong findFirst() {
        return new OptionalLong(boxes.findFirst());
    }

    public OptionalLong findAny() {
        return findFirst();
    }

    public void close() {
        boxes.close();
    }
}
