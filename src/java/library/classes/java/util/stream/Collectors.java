package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Each collector gathers its elements in a list, and finishes with a stream over that. */
public final class Collectors {
    private Collectors() {}

    private static <T, R> Collector<T, ?, R> by(Function<Stream<T>, R> finish) {
        return new Collector<T, List<T>, R>(
                () -> new ArrayList<T>(),
                (list, element) -> list.add(element),
                list -> finish.apply(Stream.<T>over$(list)));
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return new Collector<T, C, C>(factory, (target, element) -> target.add(element), target -> target);
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.<T, List<T>>by(all -> List.<T>copyOf(all.drain$()));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.<T, Set<T>>by(all -> Set.<T>copyOf(all.drain$()));
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.<CharSequence, String>by(all -> prefix + String.join(delimiter, all.drain$()) + suffix);
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T, Long>by(all -> all.count());
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> comparator) {
        return Collectors.<T, Optional<T>>by(all -> all.min(comparator));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> comparator) {
        return Collectors.<T, Optional<T>>by(all -> all.max(comparator));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, Integer>by(all -> all.mapToInt(mapper).sum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, Double>by(all -> all.mapToInt(mapper).average().orElse(0));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, IntSummaryStatistics>by(all -> all.mapToInt(mapper).summaryStatistics());
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, Long>by(all -> all.mapToLong(mapper).sum());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, Double>by(all -> all.mapToLong(mapper).average().orElse(0));
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, LongSummaryStatistics>by(all -> all.mapToLong(mapper).summaryStatistics());
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, Double>by(all -> all.mapToDouble(mapper).sum());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, Double>by(all -> all.mapToDouble(mapper).average().orElse(0));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, DoubleSummaryStatistics>by(all -> all.mapToDouble(mapper).summaryStatistics());
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collectors.<T, T>by(all -> all.reduce(identity, operator));
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return Collectors.<T, Optional<T>>by(all -> all.reduce(operator));
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return Collectors.<T, U>by(all -> all.<U>map(mapper).reduce(identity, operator));
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
        return Collectors.<T, R>by(all -> all.<U>map(mapper).<R, A>collect(downstream));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> mapper, Collector<? super U, A, R> downstream) {
        return Collectors.<T, R>by(all -> all.<U>flatMap(mapper).<R, A>collect(downstream));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> predicate, Collector<? super T, A, R> downstream) {
        return Collectors.<T, R>by(all -> all.filter(predicate).<R, A>collect(downstream));
    }

    public static <T, A, R, S> Collector<T, ?, S> collectingAndThen(
            Collector<T, A, R> downstream, Function<R, S> finisher) {
        return Collectors.<T, S>by(all -> finisher.apply(all.<R, A>collect(downstream)));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, () -> new HashMap<K, D>(), downstream);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        // The map holds each group's container until the finisher replaces it.
        BiConsumer<M, T> add = (map, element) -> {
            K group = Objects.<K>requireNonNull(key.apply(element), "element cannot be mapped to a null key");
            A container = ((Map<K, A>) map).computeIfAbsent(group, absent -> downstream.supplier().get());
            downstream.accumulator().accept(container, element);
        };
        return new Collector<T, M, M>(factory, add, map -> {
            ((Map<K, Object>) map).replaceAll((group, container) -> downstream.finisher().apply((A) container));
            return map;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> predicate) {
        return partitioningBy(predicate, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> predicate, Collector<? super T, A, D> downstream) {
        return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(element -> predicate.test(element), () -> {
            Map<Boolean, Object> halves = new HashMap<Boolean, Object>();
            halves.put(false, downstream.supplier().get());
            halves.put(true, downstream.supplier().get());
            return (Map<Boolean, D>) halves;
        }, downstream);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return new Collector<T, Map<K, U>, Map<K, U>>(() -> new HashMap<K, U>(), (map, element) -> {
            K own = key.apply(element);
            U fresh = Objects.<U>requireNonNull(value.apply(element));
            U old = map.putIfAbsent(own, fresh);
            if (old == null) return;
            throw new IllegalStateException(
                    "Duplicate key " + own + " (attempted merging values " + old + " and " + fresh + ")");
        }, map -> map);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merge, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merge, Supplier<M> factory) {
        return new Collector<T, M, M>(
                factory, (map, element) -> map.merge(key.apply(element), value.apply(element), merge), map -> map);
    }
}
