package java.util.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Lazy and always sequential: each stage pulls its elements, one at a time, from the one before. */
public final class Stream<T> implements AutoCloseable {
    /** A stage. Once it has returned false it is not asked again. */
    private abstract static class Cursor<T> {
        T current;

        /** Moves to the next element, if there is one. */
        abstract boolean advance();

        final boolean offer(T element) {
            current = element;
            return true;
        }
    }

    private Cursor<T> unused;

    private Stream(Cursor<T> cursor) {
        unused = cursor;
    }

    private Cursor<T> use() {
        Cursor<T> cursor = unused;
        if (cursor == null) throw new IllegalStateException("stream has already been operated upon or closed");
        unused = null;
        return cursor;
    }

    /** Asks for the iterator only when the first element is needed. */
    public static <T> Stream<T> over$(Iterable<T> elements) {
        return new Stream<T>(new Cursor<T>() {
            Iterator<T> iterator;

            boolean advance() {
                if (iterator == null) iterator = elements.iterator();
                return iterator.hasNext() && offer(iterator.next());
            }
        });
    }

    static <T> Stream<T> counted$(long first, long last, LongFunction<T> element) {
        return new Stream<T>(new Cursor<T>() {
            long next = first;
            boolean hasNext = first <= last;

            boolean advance() {
                if (!hasNext) return false;
                hasNext = next < last;
                return offer(element.apply(next++));
            }
        });
    }

    static <T> Stream<T> indexed$(int count, IntFunction<T> element) {
        return Stream.<T>counted$(0, count - 1, i -> element.apply((int) i));
    }

    public static <T> Stream<T> empty() {
        return Stream.<T>indexed$(0, null);
    }

    public static <T> Stream<T> of(T element) {
        return Stream.<T>indexed$(1, i -> element);
    }

    public static <T> Stream<T> of(T... elements) {
        return Stream.<T>indexed$(elements.length, i -> elements[i]);
    }

    public static <T> Stream<T> ofNullable(T element) {
        return Stream.<T>indexed$(element == null ? 0 : 1, i -> element);
    }

    public static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return Stream.<T>counted$(0, Long.MAX_VALUE, i -> supplier.get());
    }

    public static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        return new Stream<T>(new Cursor<T>() {
            boolean hasStarted;

            boolean advance() {
                current = hasStarted ? next.apply(current) : seed;
                hasStarted = true;
                return true;
            }
        });
    }

    public static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        return Stream.<T>iterate(seed, next).takeWhile(goesOn);
    }

    public static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return Stream.<Stream<? extends T>>indexed$(2, i -> i == 0 ? first : second).<T>flatMap(part -> part);
    }

    public Stream<T> filter(Predicate<? super T> predicate) {
        Cursor<T> before = use();
        return new Stream<T>(new Cursor<T>() {
            boolean advance() {
                while (before.advance()) {
                    if (predicate.test(before.current)) return offer(before.current);
                }
                return false;
            }
        });
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        Cursor<T> before = use();
        return new Stream<R>(new Cursor<R>() {
            boolean advance() {
                return before.advance() && offer(mapper.apply(before.current));
            }
        });
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        Cursor<T> before = use();
        return new Stream<R>(new Cursor<R>() {
            Cursor<R> inner;

            boolean advance() {
                while (inner == null || !inner.advance()) {
                    if (!before.advance()) return false;
                    Stream<R> part = (Stream<R>) mapper.apply(before.current);
                    inner = part == null ? null : part.use();
                }
                return offer(inner.current);
            }
        });
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return new IntStream(this.<Integer>map(element -> mapper.applyAsInt(element)));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntStream(this.<Integer>flatMap(element -> mapper.apply(element).boxed()));
    }

    public LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return new LongStream(this.<Long>map(element -> mapper.applyAsLong(element)));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongStream(this.<Long>flatMap(element -> mapper.apply(element).boxed()));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return new DoubleStream(this.<Double>map(element -> mapper.applyAsDouble(element)));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoubleStream(this.<Double>flatMap(element -> mapper.apply(element).boxed()));
    }

    public Stream<T> peek(Consumer<? super T> action) {
        return filter(element -> {
            action.accept(element);
            return true;
        });
    }

    public Stream<T> distinct() {
        Set<T> seen = new HashSet<T>();
        return filter(element -> seen.add(element));
    }

    public Stream<T> sorted() {
        return sorted((a, b) -> ((Comparable<T>) a).compareTo(b));
    }

    public Stream<T> sorted(Comparator<? super T> comparator) {
        Stream<T> unsorted = new Stream<T>(use());
        return Stream.<T>over$(() -> {
            List<T> list = unsorted.drain$();
            list.sort(comparator);
            return list.iterator();
        });
    }

    public Stream<T> limit(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        Cursor<T> before = use();
        return new Stream<T>(new Cursor<T>() {
            long left = count;

            boolean advance() {
                return left-- > 0 && before.advance() && offer(before.current);
            }
        });
    }

    public Stream<T> skip(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        long[] seen = {0};
        return filter(element -> seen[0]++ >= count);
    }

    public Stream<T> takeWhile(Predicate<? super T> predicate) {
        Cursor<T> before = use();
        return new Stream<T>(new Cursor<T>() {
            boolean advance() {
                return before.advance() && predicate.test(before.current) && offer(before.current);
            }
        });
    }

    public Stream<T> dropWhile(Predicate<? super T> predicate) {
        boolean[] keeps = {false};
        return filter(element -> keeps[0] = keeps[0] || !predicate.test(element));
    }

    public Stream<T> parallel() {
        return this;
    }

    public Stream<T> sequential() {
        return this;
    }

    public Stream<T> unordered() {
        return this;
    }

    public void forEach(Consumer<? super T> action) {
        for (Cursor<T> cursor = use(); cursor.advance(); ) action.accept(cursor.current);
    }

    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    public Iterator<T> iterator() {
        Cursor<T> cursor = use();
        return new Iterator<T>() {
            boolean hasLooked;
            boolean hasFound;

            public boolean hasNext() {
                if (!hasLooked) hasFound = cursor.advance();
                hasLooked = true;
                return hasFound;
            }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                hasLooked = false;
                return cursor.current;
            }
        };
    }

    List<T> drain$() {
        List<T> list = new ArrayList<T>();
        for (Cursor<T> cursor = use(); cursor.advance(); ) list.add(cursor.current);
        return list;
    }

    public List<T> toList() {
        return Collections.<T>unmodifiableList(drain$());
    }

    public Object[] toArray() {
        return drain$().toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        List<T> list = drain$();
        return list.toArray(generator.apply(list.size()));
    }

    public T reduce(T identity, BinaryOperator<T> operator) {
        return this.<T>reduce(identity, operator, operator);
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        U result = identity;
        for (Cursor<T> cursor = use(); cursor.advance(); ) result = accumulator.apply(result, cursor.current);
        return result;
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        Cursor<T> cursor = use();
        if (!cursor.advance()) return Optional.<T>empty();
        T first = cursor.current;
        return Optional.<T>of(new Stream<T>(cursor).reduce(first, operator));
    }

    public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        R result = supplier.get();
        for (Cursor<T> cursor = use(); cursor.advance(); ) accumulator.accept(result, cursor.current);
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        return collector.finisher().apply(this.<A>collect(collector.supplier(), collector.accumulator(), null));
    }

    public Optional<T> min(Comparator<? super T> comparator) {
        return reduce((a, b) -> comparator.compare(a, b) <= 0 ? a : b);
    }

    public Optional<T> max(Comparator<? super T> comparator) {
        return reduce((a, b) -> comparator.compare(a, b) >= 0 ? a : b);
    }

    public long count() {
        long count = 0;
        for (Cursor<T> cursor = use(); cursor.advance(); ) count++;
        return count;
    }

    public boolean anyMatch(Predicate<? super T> predicate) {
        return filter(predicate).use().advance();
    }

    public boolean allMatch(Predicate<? super T> predicate) {
        return !anyMatch(element -> !predicate.test(element));
    }

    public boolean noneMatch(Predicate<? super T> predicate) {
        return !anyMatch(predicate);
    }

    public Optional<T> findFirst() {
        Cursor<T> cursor = use();
        return cursor.advance() ? Optional.<T>of(cursor.current) : Optional.<T>empty();
    }

    public Optional<T> findAny() {
        return findFirst();
    }

    public void close() {
        unused = null;
    }
}
