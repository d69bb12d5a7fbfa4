package guestlist_test

import (
	"slices"
	"strings"
	"testing"

	"deceivers/internal/guestlist"
	"deceivers/internal/testkit"
)

var reader = guestlist.Reader{IsFirstName: func(name string) bool {
	return slices.Contains(strings.Fields("Tom Ann Raj Eve Bob Cat Dan Kim Scott"), name)
}}

// pasted has the marks ⇥ and ⏎ for a tab and a new line.
var pasted = strings.NewReplacer("⇥", "\t", "⏎", "\r\n")

func TestListsAsPeoplePasteThem(t *testing.T) {
	const (
		four  = "Tom|Ann|Raj|Eve"
		whole = "Tom Hale|Ann Cole|Raj Shah|Eve Ward"
	)
	for _, c := range [][2]string{
		{"Tom, Ann; Raj and Eve.", four},
		{"Tom⇥Ann⇥Raj⇥Eve⏎", four},
		{"Tom, Ann⏎Raj, Eve", four},
		{"Tom,⏎Ann,⏎Raj,⏎Eve", four},
		{"Tom, Ann⏎Raj, Eve⏎Bob, Cat", four + "|Bob|Cat"},
		{`"Lee, J", Bob "B" Ray, 美咲、 50 Cent`, `Lee, J|Bob "B" Ray|美咲|50 Cent`},
		{"ok,error: no,Cat", "ok|error: no|Cat"},
		{"Games on Friday: Tom, Ann, Raj, Eve", four},
		{"Friday, at mine:⏎Tom⏎Ann⏎Raj⏎Eve", four},
		{"Tom (tall), Tom H., Mary-Jane, May, O'Neil", "Tom (tall)|Tom H.|Mary-Jane|May|O'Neil"},

		{"Tom⇥Hale⏎Ann⇥Cole⏎Raj⇥Shah⏎Eve⇥Ward", whole},
		{"Hale⇥Tom⏎Cole⇥Ann⏎Shah⇥Raj⏎Ward⇥Eve", whole},
		{"Hale, Tom⏎Cole, Ann⏎Shah, Raj⏎Ward, Eve", whole},
		{"Tom,Hale⏎Ann,Cole⏎Raj,Shah⏎Eve,Ward", whole},
		{"Tom⇥Scott⏎Ann⇥de la Tour⏎Raj⇥⏎Eve⇥Ward", "Tom Scott|Ann de la Tour|Raj|Eve Ward"},
		{"Last name⇥First Name⇥Diet⏎Hale⇥Tom⇥No⏎Cole⇥Ann⇥Vegan⏎Shah⇥Raj⏎Ward⇥Eve⇥", whole},
		{"1⇥Tom⏎2⇥Ann⏎3⇥Raj⏎4⇥Eve⏎5⇥", four},
		{"Name⏎Tom⏎Ann⏎Raj⏎Eve", four},
		{"Tom⇥t@example.org⇥£5⇥Yes⏎Ann⇥a@example.org⇥£5⇥yes⏎Raj⇥⇥⇥✓⏎Eve⇥⇥7pm⇥TRUE", four},
		{"Tom⇥bringing chips⏎Ann⇥vegan⏎Raj⇥⏎Eve⇥late", four},
		{"Name;RSVP⏎Tom;Yes⏎Ann;Yes⏎Bob;No⏎Raj;⏎Eve;yes", four},
		{"| Player | Paid |⏎|---|---|⏎| Tom | no |⏎| Ann | |⏎| Raj | |⏎| Eve | |", four},

		{"1.Tom⏎2 - Ann⏎3- Raj⏎4: Eve", four},
		{"1 Tom⏎2 Ann⏎3 Raj⏎4 Eve", four},
		{"(1) Tom⏎#2 Ann⏎c) Raj⏎4️⃣ Eve⏎5.⏎6.", four},
		{"1.\u2060 \u2060Tom⏎2.\u2060 \u2060Ann⏎\ufeff3.\u2060\u00a0\u2060Raj⏎4. \u200fEve\u200e", four},
		{"1. Tom 2. Ann 3) Raj 4.Eve", four},
		{"-Tom⏎-Ann⏎-Raj⏎-Eve", four},
		{"• Tom⏎- [x] Ann⏎✅ Raj⏎*Eve* 👍", four},
		{"@Tom @Ann @\u2068~Raj\u2069 @Eve", four},
		{"Players: Tom, Ann, Raj & Eve!", four},
		{"Game night Friday 7pm⏎1. Tom⏎2. Ann⏎3. Raj⏎Eve", four},
		{"Tom⏎1. Ann⏎2. Raj⏎3. Eve", four},
		{"Who's in?⏎Tom⏎Ann⏎Raj⏎Eve", four},
		{"*Going (4)*⏎Tom⏎Ann⏎Raj⏎Eve⏎Can’t make it:⏎Bob", four},
		{"Tom (host)⏎Ann - bringing wine⏎Raj: yes⏎~Bob~⏎Cat ❌⏎Dan (not coming)⏎Eve (late, 9pm)", four},
		{"[31/12/26, 19:02] Sam: Tom, Ann, Raj, Eve", four},
		{"Tom <t@example.org>; Ann +44 7700 900123; Raj; Eve", four},
		{"Hale, Tom <t@example.org>; Cole, Ann <a@example.org>; Raj Shah <r@example.org>; Ward, Eve <e@example.org>", whole},
		{`To: "Hale, Tom" <t@example.org>, "Cole, Ann" <a@example.org>⏎Cc: Raj Shah, Eve Ward`, whole},
		{"Hale, Tom; Cole, Ann; Shah, Raj; Ward, Eve", whole},
		{"Tom, Ann; Raj, Eve; Bob, Cat", four + "|Bob|Cat"},
		{`"Timestamp","Name"⏎"30/12/2026 10:01","Tom"⏎"30/12/2026 10:01","Ann"⏎"","Raj"⏎"","Eve"`, four},
		{"Guest⇥Plus one⇥RSVP⏎Tom⇥Ann⇥Yes⏎Bob⇥Cat⇥No⏎Raj⇥no⇥⏎Eve⇥0⇥Yes", four},
		{"✅ Accepted (4)⏎Tom⏎Ann⏎Raj⏎Eve⏎❌ Declined (1)⏎Bob", four},
		{"4 going⏎Tom⏎Ann⏎Raj⏎Eve⏎Suplentes:⏎Bob", four},
		{"Tom - crisps⏎Ann - Beer, Wine⏎Raj & Eve: dips and bread", four},
		{"Tom - host, Ann⏎Raj, Eve", four},
		{"Sam, [31.12.2026 19:02]⏎Tom⏎Ann⏎Raj⏎Eve", four},
		{`Tom, Ann, jez, Ann's mum, Eve van Dam, "big dave"`, "Tom|Ann|jez|Ann's mum|Eve van Dam|big dave"},
		{"CC⏎To⏎Prof. Plum⏎Tom the Elder", "CC|To|Prof. Plum|Tom the Elder"},
		{"Tom, big dave, little jo", "Tom|big dave|little jo"},
		{"Tom (H)⏎Tom (W)⏎Ann (host)", "Tom H|Tom W|Ann"},
		{"🎃 Kim⏎Jo🌸⏎Zoë ❤️", "🎃 Kim|Jo🌸|Zoë ❤️"},
	} {
		got, err := reader.Read(pasted.Replace(c[0]))
		if err != nil || strings.Join(got.Names, "|") != c[1] || got.Unnamed != nil {
			t.Errorf("%s\n got %q, %v\nwant %s", c[0], got, err, c[1])
		}
	}
}

func TestAPlusOneKeepsASeat(t *testing.T) {
	for _, c := range [][3]string{
		{"Tom + 1, Ann", "Tom|Tom’s friend|Ann", "Tom’s friend"},
		{"Tom+1⏎Ann (+2)", "Tom|Tom’s friend|Ann|Ann’s friend|Ann’s friend 2", "Tom’s friend|Ann’s friend|Ann’s friend 2"},
		{"Tom plus one + Ann", "Tom|Tom’s friend|Ann", "Tom’s friend"},
		{"Name⇥+1⏎Tom⇥yes⏎Ann⇥", "Tom|Tom’s friend|Ann", "Tom’s friend"},
		{"1. Tom⏎2. +1", "Tom|Tom’s friend", "Tom’s friend"},
		{"Tom, Ann and me", "Tom|Ann|me", "me"},
	} {
		got := testkit.Must(reader.Read(pasted.Replace(c[0])))
		if strings.Join(got.Names, "|") != c[1] || strings.Join(got.Unnamed, "|") != c[2] {
			t.Errorf("%s: got %q", c[0], got)
		}
	}
}

func TestAListThatCanBeReadInTwoWaysIsRefused(t *testing.T) {
	for list, cause := range map[string]string{
		"Tom⇥Ann⏎Raj⇥Eve":                          "one player or two",
		"Tom⇥Hale⇥Leeds⏎Ann⇥Cole⇥York":             "which columns",
		"Tom⇥Yes⏎Ann⇥No":                           `not sure that "Ann No"`,
		"Tom⇥✅⏎Ann⇥❌":                              `not sure that "Ann ❌"`,
		"Tom⏎Ann?⏎Raj":                             `not sure that "Ann?"`,
		"Tom, Ann (maybe)":                         "not sure",
		"Tom⏎Maybe:⏎Ann":                           `not sure that "Ann"`,
		"Tom, Ann and 3 others":                    `"3 others" is not a name`,
		"Tom, +44 7700 900123":                     "is not a name",
		"Tom⏎Ann⏎see you all at my place at eight": "is not a name",
		"[19:02] Tom: in⏎[19:03] Ann: me too":      "several messages",
		"1/1/26, 7:02 PM - Tom: in⏎1/1/26, 7:03 PM - Ann: in⏎1/1/26, 7:04 PM - Raj: in": "several messages",
		"Tom — Today at 7:02 PM⏎Yes⏎Ann — Today at 7:03 PM⏎Me":                          "several messages",
		"Tom, [31.12.2026 19:02]⏎Yes⏎Ann, [31.12.2026 19:03]⏎Me":                        "several messages",
		"From: Tom⏎To: Ann; Raj⏎Subject: Games":                                         "an email",
		"Tom⏎Ann⏎❔ Tentative (1)⏎Raj":                                                   `not sure that "Raj"`,
		"Tom⏎online⏎Ann⏎last seen recently":                                             `"online" does not read as one name`,
		"Game night⏎Tom⏎Ann":                                                            `"Game night" does not`,
		"Tom⏎Ann⏎Sent from my iPhone":                                                   "does not read as one name",
		"Hi all, tonight we have Tom, Ann":                                              `"Hi all" does not`,
		"Tom, Ann, Raj y Eve":                                                           `"Raj y Eve" does not`,
		"Tom, Ann, maybe Raj":                                                           `"maybe Raj" does not`,
		"Tom, Ann, Raj/Eve":                                                             `"Raj/Eve" does not`,
		"Tom, Ann x2":                                                                   `"Ann x2" does not`,
		strings.Repeat("Tom, ", 4000):                                                   "the limit is 16 KiB",
	} {
		_, err := reader.Read(pasted.Replace(list))
		testkit.Refused(t, err, cause)
	}
}

func TestPeopleAreJoinedInTheTablesLanguage(t *testing.T) {
	spanish := guestlist.Reader{And: []string{"y", "e"}}
	for list, want := range map[string]string{
		"Ana, Luis y Marta.":         "Ana|Luis|Marta",
		"Ana y Luis, e Inés":         "Ana|Luis|Inés",
		"Juan E Gil and Ana Y":       "Juan E Gil|Ana Y",
		`"Ortega y Gasset", Yolanda`: "Ortega y Gasset|Yolanda",
	} {
		if got := testkit.Must(spanish.Read(list)).Names; strings.Join(got, "|") != want {
			t.Errorf("%s: got %q", list, got)
		}
	}
	if got := testkit.Must(reader.Read("Ortega y Gasset")).Names; len(got) != 1 {
		t.Errorf("in English, it is %q", got)
	}
}
