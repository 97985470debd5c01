"""What the stages are called on the screen. Their ids are for commands, JSON and the log."""

from drills.messages import message
from engine.mental.lobby import Stage

STAGE_NAMES = {
    Stage.EARLY: message("Early"),
    Stage.APPROACH: message("Near money"),
    Stage.BUBBLE: message("Bubble"),
    Stage.CASHED: message("Just cashed"),
    Stage.DEEP: message("Deep run"),
    Stage.LAST_TABLES: message("Last tables"),
    Stage.FINAL_TABLE: message("Final table"),
    Stage.SHORT_HANDED: message("Short-handed"),
    Stage.SIT_AND_GO: message("Sit and go"),
    Stage.SATELLITE: message("Satellite"),
}
