//! What each instruction of the register form does.

pub mod branch;
pub mod call;
pub mod compute;
pub mod object;
pub mod throw;
