"""One class of three, in each shape that a class list comes in."""

import io

import openpyxl

NAMES = ["Zoë Núñez", "Ben O'Neil", "Cy Young"]
TABLE = "First name,Last name\nZoë,Núñez\nBen,O'Neil\nCy,Young\n"
CANVAS = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Integration ID,Section,Quiz (12),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,,10.00,(read only)
"Núñez, Zoë",101,007,zn,,5B,9,90
"O'Neil, Ben",102,008,bo,,5B,,
"Young, Cy",103,009,cy,,5B,3,30
"Student, Test",999,,a1b2,,5B,,
"""
MOODLE = '{},{},{},{}\nZoë,Núñez,z@x.org,Red\nBen,O\'Neil,b@x.org,\nCy,Young,c@x.org,"Red, Blue"\n'
CLASSROOM = """Last Name,First Name,Email Address,Quiz
Date,,,12-Jan-2026
Points,,,100
Núñez,Zoë,z@x.org,80
O'Neil,Ben,b@x.org,
Young,Cy,c@x.org,55
"""
LISTS = {
    "canvas": CANVAS,
    "moodle": MOODLE.format("First name", "Last name", "Email address", "Groups"),
    "moodle in French": MOODLE.format("Prénom", "Nom", "Adresse de courriel", "Groupes"),
    "moodle in Spanish": MOODLE.format("Nombre", "Apellido(s)", "Dirección de correo", "Grupos"),
    "classroom": CLASSROOM,
    "bare": "\n".join(NAMES),
    "bare, with gaps": "\n \n" + " \r\n\r\n".join(NAMES),
    "bare, under a title": "Class 5B\n\n" + "\n".join(NAMES),
    "bare, under a heading": "Pupils:\n" + "\n".join(NAMES),
    "numbered": "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)),
    "an email's To line": '"Núñez, Zoë" <z@x.org>; Ben O\'Neil <b@x.org>, Cy Young <c@x.org>',
    "on one line": ", ".join(NAMES),
    "last, first": "Núñez, Zoë\nO'Neil, Ben\nYoung, Cy",
    "last, first, under a heading": "Name\nNúñez, Zoë\nO'Neil, Ben\nYoung, Cy",
    "partly numbered": "Class 4B\n1) Zoë Núñez\n2.Ben O'Neil\nCy Young",
    "bulleted, from Word": "\n".join(f"•\t{name}" for name in NAMES),
    "in groups": "Red table\n- Zoë Núñez\n\nOwls:\n- Ben O'Neil\n- Cy Young\n3 pupils",
    "groups and a count": TABLE.replace("Zoë", "Group A,\nZoë") + "\nNumber of pupils: 3,",
    "a comma in the heading": "Name, Vorname;Klasse\nNúñez, Zoë;4b\nO'Neil, Ben;4b\nYoung, Cy;4b",
    "with parents": "Student First,Student Last,Parent,Name\nZoë,Núñez,Mum,Ana Núñez\n"
    "Ben,O'Neil,Dad,Tom O'Neil\nCy,Young,Mum,Jo Young",
    "webuntis": "name\tlongName\tforeName\nNúñezZoë\tNúñez\tZoë\nONeilBen\tO'Neil\tBen\n"
    "YoungCy\tYoung\tCy",
    "oneroster": "status,enabledUser,role,givenName,familyName\nactive,true,student,Zoë,Núñez\n"
    ",true,teacher,Ruth,Pine\n,true,student,Ben,O'Neil\n,true,guardian,Jo,Young\n"
    "tobedeleted,true,student,Tim,Ash\n,false,student,Al,Elm\n,true,student,Cy,Young",
    "numbered columns": "1;Zoë Núñez;5B\n2;Ben O'Neil;5B\n3;Cy Young;5B",
    "semicolons": "sep=;\n" + TABLE.replace(",", ";"),
    "tabs": TABLE.replace(",", "\t"),
    "a title and a total": f"Students,\n5B, autumn,\n,\n{TABLE},\nTotal: 3,\n",
    "a full name and a surname": "Name,Surname\nZoë Núñez,Núñez\nBen O'Neil,O'Neil\nCy,Young",
}


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()
