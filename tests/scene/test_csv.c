#include "support/parse.h"

static void assert_read(const char *data, size_t size) {
    require(parse_bytes(data, size, false), "%s\n%s", data, error.text);
    const aoe_entity want[] = {{1.5F, -2, 3}, {1234.25F, 5, 0}};
    require(scene.setup.world.count == 2, "%s", data);
    assert_memory_equal(scene.setup.world.entities, want, sizeof want);
}

TEST(files_as_people_save_them) {
    static const char *const files[] = {
        "x,y,radius\n1.5,-2,3\n1234.25,5,0\n",
        "1.5,-2,3\r1234.25,5",
        "\xEF\xBB\xBFsep=;\r\nX;Y;R\r\n1,5;-2;3\r\n;;\r\n1.234,25;5;\r\n",
        "Level 3, north\n\n# exported\nname\tRadius (px)\tPos "
        "Y\tpos_x\n\xE9t\xE9\t3\t-2\t1,5\n\x93\x7C\t\t5\t1234,25\n",
        "  1.5   -2\t3 \n\n1234.25 5\n",
        "1,5 -2 3\n1234,25 5 0\n",
        "\"note\",\"x\",\"y\",\"r\"\n\"a \"\"b\"\",\nc\",\"1,5\",\"\u22122\",3\n\"#1\", \"1 "
        "234,25\" ,5,\n",
        "# y x radius\n-2.0e+00 1.5e0 +3\n5 1234.25 0\n",
        "#,x,y,r\na,1.5,-2,3\nb,\"1,234.25\",5,0\n",
        "x,y,r,g,b,rad\n1.5,-2,255,0,0,3\n#9,9,9\n1234.25,5,255,0,0\n",
    };
    for (uint32_t i = 0; i < COUNT_OF(files); i++)
        assert_read(files[i], strlen(files[i]));
}

TEST(utf16_needs_its_mark) {
    const char *text = "x\ty\tr\r\n1.5\t-2\t3\r\n1234.25\t5\t\r\n";
    for (size_t form = 0; form < 2; form++) {
        char wide[100] = {(char)(form ? 0xFE : 0xFF), (char)(form ? 0xFF : 0xFE)};
        for (size_t i = 0; text[i]; i++)
            wide[2 + 2 * i + form] = text[i];
        assert_read(wide, 2 * strlen(text) + 2);
        assert_false(parse_bytes(wide + 2, 2 * strlen(text), false));
        assert_contains(error.text, "row 1: it has a zero byte, so it is not UTF-8. Save the file");
        assert_false(parse_bytes(wide, 2 * strlen(text) + 1, false));
        assert_contains(error.text, "row 3: its UTF-16 is damaged");
    }
}

TEST(a_value_that_is_not_utf8_is_located) {
    assert_refused("x,y,label\n1,2,a\n3,4,Zo\xEB\n", false,
                   "row 3, column 3 (label): this text is not UTF-8. Save the file as UTF-8");
    assert_refused("x;y\n1\xA0"
                   "000;2\n",
                   false, "row 2, column 1 (x): this text is not UTF-8");
    assert_refused("{\"format\": 1,\n\"title\": \"Zo\xEB\"}", true,
                   "line 2, column 12: this text is not UTF-8");
    assert_refused("<map>\n<layer name=\"Zo\xEB\"/></map>", false,
                   "line 2: this text is not UTF-8");
}

TEST(what_is_wrong_or_unclear_is_located) {
    static const char *const cases[][2] = {
        {"x,y\n1,2\n3,oops\n", "row 3, column 2 (y): 'oops' is not a number"},
        {"x,y\n,2\n", "row 2, column 1 (x): it is empty"},
        {"x,y\nnan,2\n", "'nan' is not a number"},
        {"x,y\n1e999,2\n", "beyond the limit"},
        {"x,y,r\n1,2,-3\n", "column 3 (radius): -3 is negative"},
        {"x,y\n1,5,2,5\n", "decimal commas need quotes"},
        {"7,1,2,3\n", "add a header"},
        {"1,2x\n3,4\n", "row 1, column 2"},
        {"lon,lat\n3,4\n", "row 1: this is neither"},
        {"x,y,X\n1,2,3\n", "columns 1 and 3"},
        {"x,y\n\"1,234\",2\n", "row 2, column 1: '1,234' may be"},
        {"x;y\n1.234;2,5\n", "'1.234' may be"},
        {"x,y,n\n1,2,\"open\n3,4,b\n", "row 2, column 3: a quote is never closed"},
        {"colour,x,y\n#ff0000,1,2\n", "row 2, column 1: it starts with #"},
        {"x,y\n#N/A,2\n", "row 2, column 1 (x): '#N/A' is not a number"},
        {"#DIV/0!;2\n1;2\n", "row 1, column 1 (x): '#DIV/0!'"},
        {"1\t\t3\n4\t5\t6\n", "row 1, column 2 (y): it is empty"},
        {"id x y\n1 2\n", "a field is missing"},
        {"PK\3\4", "save it as CSV"},
        {"\n\n", "empty"},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], false, cases[i][1]);
}

TEST(what_is_passed_over_is_mentioned) {
    const char *text = "My level\n1,2\n";
    assert_true(parse_bytes(text, strlen(text), false));
    assert_contains(warnings.text, "row 1 is taken for a title");
    text = "x,y,raduis\n1,2,3\n";
    assert_true(parse_bytes(text, strlen(text), false));
    assert_contains(warnings.text, "'raduis' is ignored");
}

TEST(five_million_rows_load_and_one_more_does_not) {
    const size_t size = 4 * (size_t)AOE_MAX_ENTITIES;
    char *text = allocate(size + 4, 1);
    for (size_t i = 0; i < size + 4; i++)
        text[i] = "1,2\n"[i % 4];
    assert_true(parse_bytes(text, size, false));
    assert_int_equal(scene.setup.world.count, AOE_MAX_ENTITIES);
    assert_false(parse_bytes(text, size + 4, false));
    assert_contains(error.text, "row 5000001: more than the limit");
    free(text);
}

TEST(a_row_of_totals_is_named) {
    static const char *const cases[][2] = {
        {"name,x,y\nAnna,1.5,2\nBob,3,4\nTotal,4.5,6\n", "row 4 looks like a total"},
        {"name,x,y\nAnna,1,2\nSubtotal:,1,2\nBob,3,4\n", "row 3 looks like a total"},
        {"x,y\n1.1,2\n3,4.5\n10,20\n14.1,26.5\n\n", "row 5 looks like a total"},
        {"name,x,y\na,1,2\nb,3,4\nc,5,6\nTOTAL,9,12\n", "row 5 looks like a total"},
        {"name,x,y\nTotem,1,1\nb,2,2\nc,3,3\n", ""}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(parse_bytes(cases[i][0], strlen(cases[i][0]), false));
        assert_int_equal(warnings.count, cases[i][1][0] != '\0');
        assert_contains(warnings.text, cases[i][1]);
    }
}

RUN(T(files_as_people_save_them), T(utf16_needs_its_mark), T(a_value_that_is_not_utf8_is_located),
    T(what_is_wrong_or_unclear_is_located), T(what_is_passed_over_is_mentioned),
    T(five_million_rows_load_and_one_more_does_not), T(a_row_of_totals_is_named))
