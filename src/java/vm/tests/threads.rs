//! The scheduler, monitors and deadlocks.

use super::*;

fn outputs(source: &str) -> Vec<String> {
    let program = compiled(&format!("{OBJECTS}{source}"));
    (0..12).map(|seed| output_of(&program, seed)).collect()
}

fn always_prints(source: &str, expected: &str) {
    outputs(source).iter().for_each(|output| assert_eq!(output, expected));
}

fn counting_twice(increment: &str) -> String {
    format!(
        "int count;
        void main() throws Exception {{
            Runnable work = () -> {{ for (int i = 0; i < 1000; i++) {increment} }};
            Thread a = new Thread(work), b = new Thread(work);
            a.start(); b.start(); a.join(); b.join();
            System.out.print(count);
        }}"
    )
}

#[test]
fn updates_get_lost_without_a_lock() {
    assert!(outputs(&counting_twice("count++;")).iter().filter(|count| *count != "2000").count() >= 6);
    always_prints(&counting_twice("synchronized (this) { count++; }"), "2000");
}

#[test]
fn priorities_weigh_and_nobody_starves() {
    let source = "class Counter extends Thread {
            long count;
            Counter(int priority) { setPriority(priority); setDaemon(true); start(); }
            public void run() { while (true) count++; }
        }
        void main() throws Exception {
            Counter low = new Counter(1), high = new Counter(10);
            Thread.sleep(4);
            System.out.print(low.count > 0 && high.count > 3 * low.count);
        }";
    always_prints(source, "true");
}

#[test]
fn a_thread_that_locks_again_at_once_lets_others_in() {
    let source = "boolean done;
        void main() {
            Hamster hamster = Hamster.getStandardHamster();
            new Thread(() -> { while (!done) synchronized (this) { hamster.linksUm(); } }).start();
            for (int i = 0; i < 20; i++) synchronized (this) { hamster.linksUm(); }
            done = true;
        }";
    always_prints(source, "");
}

#[test]
fn commands_wait_for_whoever_holds_the_hamster() {
    let source = "void main() throws Exception {
            Hamster hamster = Hamster.getStandardHamster();
            Thread other = new Thread(hamster::vor);
            synchronized (hamster) {
                other.start();
                Thread.sleep(10);
                System.out.print(other.getState() + \" \" + hamster.getSpalte());
            }
            other.join();
            System.out.print(hamster.getSpalte());
        }";
    always_prints(source, "BLOCKED 01");
}

#[test]
fn stopping_a_thread_frees_its_locks_and_runs_its_finally() {
    let source = "int turns;
        void main() throws Exception {
            Thread busy = new Thread(() -> {
                try { while (true) synchronized (this) { synchronized (this) { turns++; } } }
                finally { System.out.print(Thread.holdsLock(this)); }
            });
            busy.start();
            while (turns < 50) Thread.yield();
            busy.stop();
            busy.join();
            synchronized (this) { System.out.print(\" free\"); }
        }";
    always_prints(source, "false free");
}

#[test]
fn a_suspended_thread_stands_still_and_keeps_no_queue_waiting() {
    let source = "int entered;
        void main() throws Exception {
            Runnable enter = () -> { synchronized (this) { entered++; } };
            Thread first = new Thread(enter), second = new Thread(enter);
            synchronized (this) {
                first.start(); Thread.sleep(1); second.start(); Thread.sleep(1);
                first.suspend();
            }
            second.join();
            Thread.sleep(1000);
            System.out.print(entered);
            first.resume();
            first.join();
            System.out.print(entered);
        }";
    always_prints(source, "12");
}

#[test]
fn a_class_is_initialised_once_while_others_wait() {
    let source = "static class Slow {
            static int value;
            static { System.out.print(\"once \"); for (int i = 0; i < 3000; i++) value++; }
        }
        void main() { for (int i = 0; i < 3; i++) new Thread(() -> System.out.print(Slow.value)).start(); }";
    always_prints(source, "once 300030003000");
}

#[test]
fn sleeping_costs_no_steps_and_moves_the_clock() {
    let (_, session) = ended(
        "void main() throws Exception {
            long start = System.currentTimeMillis();
            Thread.sleep(86_400_000);
            schreib(\"\" + (System.currentTimeMillis() - start));
        }",
    );
    assert_eq!(session.output, "86400000\n");
    assert!(session.machine.steps() < 2000);
}

#[test]
fn a_deadlock_says_who_holds_and_wants_what() {
    let (ending, session) = ended(&format!(
        "{OBJECTS}Object fork = new Object();
        class Eater extends Hamster {{
            Eater() {{ super(1, 1, OST, 0); }}
            public void run() {{
                synchronized (Territorium.getKachel(2, 3)) {{
                    synchronized (fork) {{ vor(); }}
                }}
            }}
        }}
        void main() throws Exception {{
            Eater eater = new Eater();
            synchronized (fork) {{
                eater.start();
                eater.join();
            }}
        }}"
    ));
    assert_eq!(ending, Ending::Deadlock);
    let [main, eater] = &session.machine.threads()[..] else { panic!("two threads") };
    let fork = Lock::Object { class: "Object".into(), variable: Some("fork".into()), number: None };
    assert_eq!((&main.state, &main.holds[..]), (&ThreadState::Joining(eater.id), std::slice::from_ref(&fork)));
    assert_eq!(eater.state, ThreadState::Blocked { lock: fork, holder: Some(main.id) });
    assert_eq!((eater.hamster, &eater.holds[..]), (Some(1), &[Lock::Tile { row: 2, column: 3 }][..]));
    assert_eq!([main, eater].map(|thread| thread.location.as_ref().map(|call| call.line)), [Some(14), Some(6)]);
}

#[test]
fn a_wait_goes_by_the_method_that_the_user_called() {
    let (_, session) = ended(
        "import java.util.concurrent.locks.*;
        void main() {
            Lock door = new ReentrantLock();
            door.lock();
            new Thread(() -> door.lock()).start();
            Thread.currentThread().suspend();
        }",
    );
    let on = Lock::Object { class: "ReentrantLock".into(), variable: Some("door".into()), number: None };
    let waiting = ThreadState::Waiting { on, method: "lock".into(), holder: Some(ThreadId(0)), is_timed: false };
    let states: Vec<_> = session.machine.threads().into_iter().map(|thread| thread.state).collect();
    assert_eq!(states, [ThreadState::Suspended, waiting]);
}

#[test]
fn an_uncaught_exception_ends_only_its_thread() {
    let (ending, session) = ended(
        "void main() throws Exception {
            Thread other = new Thread(() -> nimm(), \"helper\");
            other.start();
            other.join();
            vor();
        }",
    );
    let [failure] = session.machine.failures() else { panic!("one failure") };
    assert_eq!((ending, session.machine.actions()), (Ending::Finished, 1));
    assert_eq!((failure.is_main, &*failure.thread, &*failure.class), (false, "helper", "KachelLeerException"));
}

#[test]
fn waiters_whose_time_is_up_leave_the_others_in_order() {
    always_prints(
        "void main() throws Exception {
            Object bell = new Object();
            for (int i = 0; i < 6; i++) {
                int number = i;
                new Thread(() -> { synchronized (bell) {
                    try { bell.wait(number % 2 == 0 ? 0 : 60 - 5 * number); } catch (InterruptedException e) {}
                    System.out.print(number);
                } }).start();
                Thread.sleep(1);
            }
            for (int i = 0; i < 3; i++) { Thread.sleep(100); synchronized (bell) { bell.notify(); } }
        }",
        "531024",
    );
}

#[test]
fn deeply_nested_locks_are_all_held_and_all_released() {
    always_prints(
        "Object[] locks = new Object[20];
        int held() { int count = 0; for (Object lock : locks) if (Thread.holdsLock(lock)) count++; return count; }
        int nest(int depth) { synchronized (locks[depth % 20]) { return depth == 49 ? held() : nest(depth + 1); } }
        void main() {
            for (int i = 0; i < 20; i++) locks[i] = new Object();
            System.out.print(nest(0) + \" \" + held());
        }",
        "20 0",
    );
}
