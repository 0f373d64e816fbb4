//! Inputs and outputs, which may be large. Each is packed, and kept once however often it comes.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Result, params};
use sha2::{Digest, Sha256};

/// Gives its hash.
pub fn keep(db: &Connection, text: &[u8]) -> Result<Vec<u8>> {
    let hash = Sha256::digest(text).to_vec();
    if !db.prepare("SELECT 1 FROM texts WHERE sha256 = ?")?.exists([&hash])? {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        let packed = packer.write_all(text).and_then(|()| packer.finish());
        db.execute(
            "INSERT INTO texts VALUES (?, ?)",
            params![hash, packed.expect("it is all in memory")],
        )?;
    }
    Ok(hash)
}

pub fn read(db: &Connection, hash: &[u8]) -> Result<Vec<u8>> {
    let packed: Vec<u8> =
        db.query_row("SELECT gzip FROM texts WHERE sha256 = ?", [hash], |row| row.get(0))?;
    let mut text = Vec::new();
    GzDecoder::new(&packed[..]).read_to_end(&mut text).map_err(FromSqlError::other)?;
    Ok(text)
}
