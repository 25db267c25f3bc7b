"""The tables that the files fill, with the types and unique keys that ACE's world database gives them."""

_TYPES = {
    "u": "INT UNSIGNED",
    "i": "INT",
    "l": "BIGINT",
    "f": "FLOAT",
    "d": "DOUBLE",
    "t": "TEXT",
    "b": "BIT(1)",
}
_TYPES |= {"s": "SMALLINT UNSIGNED", "y": "TINYINT UNSIGNED", "z": "TINYINT", "v": "VARCHAR(255)"}
_PLACE = "obj_Cell_Id:u origin_X:f origin_Y:f origin_Z:f angles_W:f angles_X:f angles_Y:f angles_Z:f"
_LEVELS = "*type:s init_Level:u level_From_C_P:u c_P_Spent:u"
_VALUES = {"int": "i", "int64": "l", "bool": "b", "float": "d", "string": "t", "d_i_d": "u"}
# A star marks the columns that are unique together within a class.
_OF_A_CLASS = {
    **{kind: f"*type:s value:{code}" for kind, code in _VALUES.items()},
    "position": f"*position_Type:s {_PLACE}",
    "attribute": _LEVELS,
    "attribute_2nd": f"{_LEVELS} current_Level:u",
    "spell_book": "*spell:i probability:f",
    "create_list": "destination_Type:z weenie_Class_Id:u stack_Size:i palette:z shade:f try_To_Bond:b",
    "book": "max_Num_Pages:i max_Num_Chars_Per_Page:i",
    "book_page_data": "*page_Id:u author_Id:u author_Name:v author_Account:v ignore_Author:b page_Text:t",
    "palette": "*sub_Palette_Id:u *offset:s *length:s",
    "texture_map": "*index:y *old_Id:u new_Id:u",
    "anim_part": "*index:y animation_Id:u",
    "emote": """category:u probability:f weenie_Class_Id:u style:u substyle:u quest:t vendor_Type:i
        min_Health:f max_Health:f""",
}
_ACTION = f"""*order:u type:u delay:f extent:f motion:i message:t test_String:t min:i max:i min_64:l max_64:l
    min_Dbl:d max_Dbl:d stat:i display:b amount:i amount_64:l hero_X_P_64:l percent:d spell_Id:i
    wealth_Rating:i treasure_Class:i treasure_Type:i p_Script:i sound:i destination_Type:z weenie_Class_Id:u
    stack_Size:i palette:i shade:f try_To_Bond:b {_PLACE}"""


def _columns(words):
    return ", ".join(f"`{word[:-2].lstrip('*')}` {_TYPES[word[-1]]}" for word in words.split())


def _child(name, words, owner, parent):
    unique = "".join(f", `{word[1:-2]}`" for word in words.split() if word[0] == "*")
    return (
        f"CREATE TABLE {name} (id INT UNSIGNED AUTO_INCREMENT PRIMARY KEY, {owner} INT UNSIGNED NOT NULL,"
        f" {_columns(words)}, {f'UNIQUE ({owner}{unique}),' if unique else ''}"
        f" FOREIGN KEY ({owner}) REFERENCES {parent} ON DELETE CASCADE);"
    )


TABLES = "\n".join(
    [
        "CREATE TABLE weenie (class_Id INT UNSIGNED PRIMARY KEY, class_Name VARCHAR(100) NOT NULL UNIQUE,"
        " type INT NOT NULL, last_Modified DATETIME NOT NULL);",
        *(
            _child(f"weenie_properties_{name}", words, "object_Id", "weenie (class_Id)")
            for name, words in _OF_A_CLASS.items()
        ),
        _child("weenie_properties_emote_action", _ACTION, "emote_Id", "weenie_properties_emote (id)"),
        f"CREATE TABLE landblock_instance (guid INT UNSIGNED PRIMARY KEY, weenie_Class_Id INT UNSIGNED,"
        f" {_columns(_PLACE)}, is_Link_Child BIT(1), last_Modified DATETIME,"
        f" landblock INT AS (obj_Cell_Id >> 16));",
        _child(
            "landblock_instance_link",
            "*child_GUID:u last_Modified:v",
            "parent_GUID",
            "landblock_instance (guid)",
        ),
    ]
)
