//! The order of the course, and the files that are embedded for it.

use super::{Chapter, Shipped};

/// Behind each exercise stand its files other than `exercise.toml` and `solution.ham`.
macro_rules! chapter {
    ($chapter:literal: $($name:literal [$($file:literal)*])*) => {
        Chapter::new(
            $chapter,
            chapter!(@files "lessons/" $chapter ["lesson.toml" "example.ham" "example.ter"]),
            vec![$(Shipped::new($name, chapter!(@files "exercises/" $name ["exercise.toml" "solution.ham" $($file)*]))),*],
        )
    };
    (@files $kind:literal $folder:literal [$($file:literal)*]) => {
        &[$(($file, include_str!(concat!("../../../programs/", $kind, $folder, "/", $file)))),*]
    };
}

pub(super) fn chapters() -> Vec<Chapter> {
    vec![
        chapter!("commands":
            "breakfast" ["start.ham" "1.ter"]
            "delivery" ["start.ham" "1.ter"]
            "swap" ["start.ham" "1.ter"]
        ),
        chapter!("procedures":
            "corner" ["start.ham" "corner.ter"]
            "hurdles" ["start.ham" "1.ter"]
            "flowers" ["start.ham" "1.ter"]
        ),
        chapter!("conditions":
            "careful" ["start.ham" "1.ter" "2.ter" "3.ter"]
            "toggle" ["start.ham" "1.ter" "2.ter" "3.ter"]
            "toll" ["start.ham" "1.ter" "2.ter" "3.ter" "4.ter"]
            "signposts" ["start.ham" "1.ter" "2.ter" "3.ter" "4.ter"]
        ),
        chapter!("loops":
            "corridor" ["start.ham" "cell.ter" "long.ter" "short.ter"]
            "sowing" ["start.ham" "1.ter" "2.ter"]
            "snail" ["start.ham" "1.ter" "2.ter" "3.ter"]
            "summit" ["start.ham" "1.ter" "2.ter" "3.ter"]
        ),
        chapter!("functions":
            "doorway" ["start.ham" "1.ter" "2.ter"]
            "heap" ["start.ham" "1.ter" "2.ter"]
            "even" ["start.ham" "1.ter" "2.ter"]
            "trail" ["start.ham" "1.ter" "2.ter"]
        ),
        chapter!("variables":
            "middle" ["start.ham" "1.ter" "2.ter"]
            "share" ["start.ham" "1.ter" "2.ter"]
            "richest" ["start.ham" "1.ter" "2.ter"]
            "field" ["start.ham" "small.ter" "strip.ter" "wide.ter"]
        ),
        chapter!("parameters":
            "treasure" ["start.ham" "1.ter"]
            "portion" ["start.ham" "1.ter"]
            "frame" ["start.ham" "1.ter"]
        ),
        chapter!("recursion":
            "twice" ["start.ham" "1.ter" "2.ter" "3.ter"]
            "mirror" ["start.ham" "1.ter" "2.ter"]
            "cave" ["start.ham" "1.ter" "2.ter"]
        ),
        chapter!("arrays":
            "election" ["start.ham"]
            "sorting" ["start.ham" "1.ter" "2.ter"]
            "painting" ["start.ham" "1.ter"]
        ),
        chapter!("objects":
            "guards" ["start.ham" "1.ter"]
            "chambers" ["start.ham" "1.ter"]
            "silo" ["start.ham"]
        ),
        chapter!("inheritance":
            "knight" ["start.ham" "1.ter"]
            "crumbs" ["start.ham" "1.ter"]
            "tastes" ["start.ham" "1.ter"]
        ),
        chapter!("exceptions":
            "blindfold" ["start.ham" "1.ter"]
            "typos" ["start.ham" "1.ter"]
            "shortage" ["start.ham" "1.ter"]
        ),
        chapter!("threads":
            "teamwork" ["start.ham" "1.ter"]
            "pantry" ["start.ham" "checker.ham" "pantry.ter"]
            "hatch" ["start.ham" "checker.ham" "1.ter"]
        ),
        chapter!("classics":
            "binary" ["start.ham"]
            "power" ["start.ham"]
            "nim" ["start.ham"]
            "nim-ahead" ["start.ham"]
            "queens" ["start.ham" "checker.ham" "eight.ter" "four.ter" "six.ter"]
            "solitaire" ["start.ham" "checker.ham" "cross.ter" "row.ter" "small.ter"]
            "solitaire-full" ["../solitaire/start.ham" "../solitaire/checker.ham" "board.ter"]
        ),
    ]
}
