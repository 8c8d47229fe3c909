//! The desk through its requests, as the page makes them.

use serde_json::{Value, json};

/// `{"$text": …}` stands for bytes, on the way in and out.
fn ask(name: &str, mut request: Value) -> Value {
    fn visit(value: &mut Value, change: &mut impl FnMut(&Value) -> Option<Value>) {
        match (change(value), value) {
            (Some(new), value) => *value = new,
            (None, Value::Array(all)) => all.iter_mut().for_each(|each| visit(each, change)),
            (None, Value::Object(all)) => all.values_mut().for_each(|each| visit(each, change)),
            _ => {}
        }
    }
    let mut beside = Vec::new();
    visit(&mut request, &mut |value| {
        beside.push(value.get("$text")?.as_str()?.as_bytes().to_vec());
        Some(json!({"$bytes": beside.len() - 1}))
    });
    let parts = crate::page::answer([vec![name.into(), request.to_string().into()], beside].concat()).unwrap();
    let mut answer = serde_json::from_slice(&parts[0]).unwrap();
    visit(&mut answer, &mut |value| {
        Some(bytes(&String::from_utf8_lossy(&parts[1 + value.get("$bytes")?.as_u64()? as usize])))
    });
    answer
}

fn bytes(text: &str) -> Value {
    json!({"$text": text})
}

fn draft(files: &Value) -> Value {
    json!({"name": "mine", "files": files, "task": 0, "lang": "de"})
}

fn new(template: Option<&str>) -> Value {
    ask("desk_new", json!({"template": template, "title": "Meins", "lang": "de"}))
}

fn edit(files: &Value, edit: Value) -> Value {
    ask("desk_edit", json!({"draft": draft(files), "edit": edit}))["Ok"].take()
}

#[test]
fn a_new_exercise_is_warned_of_until_something_is_compared() {
    let mut files = new(None);
    files["loesung.ham"] = bytes(r#"void main() { schreib("Hallo"); }"#);
    let preview = ask("desk_preview", draft(&files));
    assert_eq!(
        (preview["warnings"].as_array().unwrap().len(), &preview["proposal"]["text"]),
        (1, &json!("grains\nmouth\nposition\nwords"))
    );
    let files = edit(&files, json!({"Set": {"case": null, "key": "compare", "text": preview["proposal"]["text"]}}));
    let preview = ask("desk_preview", draft(&files));
    assert_eq!([&preview["warnings"], &preview["proposal"]], [&json!([]), &Value::Null]);
    assert_eq!(preview["cases"][0]["facts"], json!([["Ausgabe", "Hallo"]]));
    let worksheet = ask("desk_worksheet", draft(&files))["Ok"].to_string();
    assert!(worksheet.contains("Hallo") && !worksheet.contains("<svg"), "the territory says nothing");
}

#[test]
fn a_solution_that_fails_is_explained_and_its_territory_still_shown() {
    let mut files = new(None);
    files["loesung.ham"] = bytes("void main() {\n nimm(); }");
    let preview = ask("desk_preview", draft(&files));
    assert!(preview["problem"].as_str().unwrap().starts_with("`loesung.ham`, Zeile 2: "), "{preview}");
    assert!(preview["cases"][0]["before"].as_str().unwrap().starts_with("<svg"));
}

#[test]
fn a_built_in_exercise_starts_a_sheet_whose_pack_and_worksheet_give_nothing_away() {
    let files = edit(&new(Some("corridor")), json!({"AddTask": {"template": "power"}}));
    assert_eq!(ask("desk_form", draft(&files))["tasks"], json!(["Der Gang", "Die Potenz"]));
    assert!(!files.to_string().contains("The corridor"));
    let pack = ask("desk_pack", draft(&files))["Ok"].to_string();
    assert!(pack.contains("1/Gang.ham") && pack.contains("2/Potenz.ham"));
    assert!(!pack.contains("cell.ter") && !pack.contains("takeAll"));
    let worksheet = ask("desk_worksheet", draft(&files))["Ok"].to_string();
    assert!(worksheet.contains("2. Die Potenz") && worksheet.contains("0.125"));
    assert_eq!(worksheet.matches("<svg").count(), 4, "before and after, of the two visible corridors");
}

#[test]
fn a_folder_without_settings_gets_them_with_its_first_change() {
    let files = json!({"solution.ham": bytes("void main() { vor(); }"), "a.ter": bytes("2\n1\n> \n0\n0\n")});
    let files = edit(&edit(&files, json!("AddCase")), json!({"RemoveCase": 0}));
    assert_eq!(files["exercise.toml"], bytes("format = 1\n\n[[case]]\nterritory = \"1.ter\"\n"));
    assert_eq!(Vec::from_iter(files.as_object().unwrap().keys()), ["1.ter", "exercise.toml", "solution.ham"]);
}

#[test]
fn a_pack_and_a_download_are_not_taken_for_exercises() {
    let pack = ask("desk_pack", draft(&new(Some("swap"))))["Ok"].take();
    assert!(ask("desk_admit", draft(&pack))["Err"].as_str().unwrap().contains("Paket"));
    assert!(
        ask("desk_admit", draft(&json!({"Anna/A.ham": bytes("")})))["Err"].as_str().unwrap().contains("keine Aufgabe")
    );
}

#[test]
fn a_doubtful_split_offers_its_other_readings_in_the_desks_words() {
    let files = new(Some("breakfast"));
    let download = json!({"7a/Anna.ham": files["solution.ham"], "7a/Dana.ham": files["solution.ham"], "7b/Lea.ham": files["start.ham"]});
    let open = |each: &Value| {
        let request = json!({"draft": draft(&files), "download": download, "each": each, "is_single": false, "reveals": false, "roster": null});
        ask("desk_class", request)
    };
    let advice = open(&Value::Null)["Ok"]["warnings"][0].take();
    assert!(!advice["text"].as_str().unwrap().contains("--"), "{advice}");
    let names = advice["splits"].as_array().unwrap().iter().map(|split| open(&split["each"])["Ok"]["names"].take());
    assert_eq!(Vec::from_iter(names), [json!(["7a", "7b"]), json!(["Anna", "Dana", "Lea"])]);
    assert!(open(&json!("8*"))["Err"].as_str().unwrap().starts_with("Auf „Muster 8*“ passt nichts"));
}

#[test]
fn a_class_is_graded_though_one_verdict_is_lost_and_a_mark_replaces_it() {
    let files = new(Some("breakfast"));
    let download =
        json!({"Anna.ham": files["solution.ham"], "Dana.ham": files["solution.ham"], "Lea.ham": files["start.ham"]});
    let request = json!({"draft": draft(&files), "download": download, "each": null, "is_single": false, "reveals": false, "roster": null});
    assert_eq!(ask("desk_class", request)["Ok"]["names"], json!(["Anna", "Dana", "Lea"]));
    for index in 0..3 {
        let judged = if index == 1 { Value::Null } else { ask("desk_judge", json!(index)) };
        ask("desk_note", json!({"index": index, "judged": judged}));
    }
    let rows = ask("desk_conclude", Value::Null)["rows"].take();
    assert_eq!([0, 1, 2].map(|row| rows[row]["cells"][0][0].clone()), ["Success", "Warning", "Error"]);
    assert_eq!(ask("desk_replay", json!({"index": 2, "finding": 0}))["program"], "Abgabe/Lea.ham");

    let mark = |points| ask("desk_mark", json!({"index": 1, "points": points, "comment": "Gut"}));
    assert!(mark("viel")["objection"].is_string() && ask("desk_report", json!("Csv"))["Err"].is_string());
    assert_eq!(mark("0,5")["points"], "0,5 / 1");
    let json = ask("desk_report", json!("Json"))["Ok"]["bytes"]["$text"].take();
    let dana = serde_json::from_str::<Value>(json.as_str().unwrap()).unwrap()["submissions"][1].take();
    assert_eq!([&dana["points"], &dana["comment"]], [&json!(0.5), &json!("Gut")]);
}
