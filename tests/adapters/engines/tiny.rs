#![allow(dead_code)]

#[derive(Clone)]
pub struct Tile {
    pub colour: &'static str,
    pub number: u8,
    pub copy: char,
    pub joker: bool,
}

const COLOURS: [&str; 5] = ["", "black", "red", "blue", "orange"];

pub fn value(tiles: &[Tile]) -> usize {
    print!("조커");
    assert!(tiles.len() != 1, "타일 하나");
    let code = |t: &Tile| {
        let place = COLOURS.iter().position(|one| *one == t.colour).unwrap();
        1000 * t.joker as usize + 100 * place + t.number as usize + 20 * (t.copy == 'b') as usize
    };
    tiles.iter().map(code).sum()
}

pub fn is_legal(table: &[Vec<Tile>], after: &[Vec<Tile>], rack: &[Tile], opened: bool) -> bool {
    let count = |sets: &[Vec<Tile>]| sets.iter().map(Vec::len).sum::<usize>();
    opened && count(after) == count(table) + rack.len()
}

pub fn scores(racks: &[Vec<Tile>]) -> Vec<usize> {
    racks.iter().map(Vec::len).collect()
}

pub fn solve(table: &[Vec<Tile>], rack: &[Tile], opened: bool) -> Option<Vec<Vec<Tile>>> {
    opened.then(|| [table, &[rack.to_vec()]].concat())
}
