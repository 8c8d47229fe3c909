//! The natives of the hamster classes and `Territorium`. The commands themselves are instructions.

use super::super::fault::Fault;
use super::super::report::{Channel, Command, CommandKind, Ending, Limit, Request, Stop};
use super::{Call, Native, Value};
use crate::territory::{Colour, Direction, HamsterState, MAX_HAMSTERS, Position};

/// How much of a prompt or of a line that is no number is reported.
const MAX_QUOTED: usize = 2000;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "write$" => |call| call.machine.write(Channel::Written(hamster(call)?), call.reference(1)).map(Value::from),
        "readText$" => read_text,
        "readNumber$" => read_number,
        "place$" => place,
        "becomeStandard$" => become_standard,
        "row$" => |call| Ok(state(call)?.position.row.into()),
        "column$" => |call| Ok(state(call)?.position.column.into()),
        "direction$" => |call| Ok((state(call)?.direction as i32).into()),
        "grains$" => |call| Ok((state(call)?.grains as i32).into()),

        "getAnzahlReihen" => |call| Ok((call.machine.territory().rows() as i32).into()),
        "getAnzahlSpalten" => |call| Ok((call.machine.territory().columns() as i32).into()),
        "mauerDa" => |call| Ok(call.machine.territory().is_wall(tile(call, 0)).into()),
        "getAnzahlKoerner(II)" => |call| Ok((call.machine.territory().grains_at(tile(call, 0)) as i32).into()),
        "getAnzahlKoerner()" => total_grains,
        "getAnzahlHamster()" => |call| Ok((call.machine.world.hamsters.len() as i32).into()),
        "getAnzahlHamster(II)" => |call| Ok((hamsters(call, Some(tile(call, 0))).len() as i32).into()),
        "hamsters$(L)" => |call| hamster_array(call, None),
        "hamsters$(LII)" => |call| hamster_array(call, Some(tile(call, 1))),
        "getKachel" => tile_lock,
        _ => return None,
    })
}

fn hamster(call: &Call) -> Result<usize, Fault> {
    call.machine.hamster_of(call.program, call.reference(0))
}

fn state(call: &Call) -> Result<HamsterState, Fault> {
    Ok(call.machine.territory().hamsters()[hamster(call)?])
}

fn tile(call: &Call, argument: usize) -> Position {
    Position::new(call.int(argument), call.int(argument + 1))
}

fn line(call: &Call, wants_number: bool) -> Result<String, Fault> {
    let prompt = call.string(1).ok().map(|units| String::from_utf16_lossy(&units[..units.len().min(MAX_QUOTED)]));
    let line = call.machine.input(Request { hamster: Some(hamster(call)?), prompt, wants_number })?;
    line.ok_or_else(|| Fault::end(Ending::NoInput))
}

fn read_text(call: &mut Call) -> Result<Value, Fault> {
    let string = call.new_text(&line(call, false)?)?;
    call.machine.world.input = None;
    Ok(string.into())
}

fn read_number(call: &mut Call) -> Result<Value, Fault> {
    let line = line(call, true)?;
    call.machine.world.input = None;
    let number = line.trim().parse::<i32>().ok();
    if number.is_none() {
        call.machine.news = Some(Stop::NotANumber(line.chars().take(MAX_QUOTED).collect()));
    }
    Ok(number.unwrap_or(0).into())
}

/// Puts the hamster into the territory, and gives whether its row, column, direction and grains allow that.
fn place(call: &mut Call) -> Result<Value, Fault> {
    let (object, position) = (call.reference(0), tile(call, 1));
    let (Some(&direction), Ok(grains)) = (Direction::ALL.get(call.int(3) as usize), u32::try_from(call.int(4))) else {
        return Ok(false.into());
    };
    let colour = Colour::ALL.get(call.int(5) as usize).copied();
    let machine = &mut *call.machine;
    if machine.world.hamsters.len() > MAX_HAMSTERS {
        return Err(Fault::limit(Limit::Hamsters));
    }
    let Some(hamster) = machine.world.territory.add_hamster(position, direction, grains, colour) else {
        return Ok(false.into());
    };
    machine.world.hamsters.push(object);
    machine.heap.set(object, call.program.known.hamster_index, hamster as u32);
    if machine.reports_commands {
        machine.news = Some(Stop::Command(Command { hamster, kind: CommandKind::Created }));
    }
    Ok(true.into())
}

fn become_standard(call: &mut Call) -> Result<Value, Fault> {
    call.machine.world.hamsters[0] = call.reference(0);
    Ok(Value::VOID)
}

fn total_grains(call: &mut Call) -> Result<Value, Fault> {
    let territory = call.machine.territory();
    let (total, tiles) = (territory.total_grains(), territory.rows() * territory.columns());
    call.pay(tiles);
    Ok((total as i32).into())
}

/// The hamsters on a tile, or all, in order of creation but with the standard hamster last.
fn hamsters(call: &mut Call, tile: Option<Position>) -> Vec<u32> {
    let world = &call.machine.world;
    let count = world.hamsters.len();
    let is_wanted = |&index: &usize| tile.is_none_or(|tile| world.territory.hamsters()[index].position == tile);
    let found = (1..count).chain([0]).filter(is_wanted).map(|index| world.hamsters[index].0).collect();
    call.pay(count * 2);
    found
}

/// The first argument is an array of the class that is wanted.
fn hamster_array(call: &mut Call, tile: Option<Position>) -> Result<Value, Fault> {
    let (class, hamsters) = (call.machine.heap.class_of(call.object(0)?), hamsters(call, tile));
    Ok(call.machine.heap.new_array(class, &hamsters)?.into())
}

fn tile_lock(call: &mut Call) -> Result<Value, Fault> {
    let tile = tile(call, 0);
    let machine = &mut *call.machine;
    for (index, length) in [(tile.row, machine.territory().rows()), (tile.column, machine.territory().columns())] {
        if index as usize >= length {
            return Err(Fault::index(index, length));
        }
    }
    if !machine.world.tiles.contains_key(&tile) {
        let lock = machine.heap.new_object(call.program, call.program.known.object)?;
        machine.world.tiles.insert(tile, lock);
    }
    Ok(machine.world.tiles[&tile].into())
}
