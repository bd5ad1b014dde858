"""What a column holds, from its heading. Moodle writes headings in the site's language."""

import re
from collections.abc import Sequence

from ..pupils.names import words

PARTS = ("first", "name", "prefix", "last", "second last")
"""Beside one part of a name, a column such as "Name" or "Nom" is the other part."""
OWN = re.compile(r"(?i)(student|pupil|child|learner)(['’]?s)?")
ADULT = re.compile(r"(?i)parent|guardian|carer|mother|father|contact|teacher|tutor|eltern|padre")
ENROLLED = {"", "student", "pupil", "learner", "active", "enrolled", "current", "onroll", "true"}
ENROLLED |= {"yes"}
NOT_ENROLLED = {"teacher", "noneditingteacher", "ta", "aide", "staff", "administrator", "proctor"}
NOT_ENROLLED |= {"guardian", "parent", "relative", "observer", "manager", "designer"}
NOT_ENROLLED |= {"tobedeleted", "inactive", "left", "leaver", "withdrawn", "false", "no"}

_HEADINGS = {
    "name": """name, names, full name, student, students, pupil, pupils, child, children, learner,
        display name, name of student, name of pupil, name of child, last first, last name first
        name, surname forename, first name last name, name vorname, nachname vorname, nom, élève,
        nom complet, nom prénom, nombre, nombre completo, alumno, alumna, estudiante, apellidos y
        nombre, nome, nome completo, aluno, alunno, schüler, schülerin, vollständiger name, naam,
        leerling, namn, navn, elev, nimi, imię i nazwisko, uczeń, ad soyad, фио, ученик, 姓名,
        氏名, 名前, 이름""",
    "first": """first name, first names, first, given name, given names, forename, forenames,
        legal forename, prénom, vorname, voornaam, primeiro
        nome, nome próprio, förnamn, fornavn, etunimi, imię, křestní jméno, keresztnév, prenume,
        ad, имя, імʼя, ім'я, όνομα, 名, الاسم الأول, שם פרטי""",
    "last": """last name, last, surname, family name, longname, primer apellido, apellido paterno,
        apellido 1, legal
        surname, nom de famille, nachname, familienname, achternaam, apellido, apellidos,
        sobrenome, apelido, cognome, cognoms, efternamn, efternavn, etternavn, sukunimi, nazwisko,
        příjmení, vezetéknév, soyad, soyadı, фамилия, прізвище, επώνυμο, 姓, 姓氏, 성, الاسم
        الأخير, שם משפחה""",
    "prefix": "tussenvoegsel, voorvoegsel",
    "second last": "segundo apellido, apellido 2, apellido materno",
    "id": """id, id number, identifier, student number, student no, admission number,
        upn, user id, numéro d'identification, id nummer, matrikelnummer, número de id, codice
        identificativo, número de identificação, idnummer, numer id, identifikační číslo,
        индивидуальный номер, αριθμός id, 学号, idナンバ""",
    "sis_id": "sis user id",
    "login": """sis login id, login, login id, username, nom d'utilisateur, anmeldename,
        benutzername, nombre de usuario, gebruikersnaam, nome de utilizador, identificação de
        usuário, användarnamn, brugernavn, brukernavn, käyttäjätunnus, nazwa użytkownika,
        uživatelské jméno, kullanıcı adı, логин, όνομα χρήστη, 用户名, ユーザ名""",
    "email": "email, email address, mail",
    "section": """section, class, group, groups, table, klasse, gruppe, gruppen, classe, groupe,
        groupes, grupo, grupos, groep, groepen, gruppi""",
    "level": "level, puzzle level",
    "role": "role, roles, user type, rolle, rol",
    "status": "status, enrolment status, enrollment status",
    "enabled": "enabled user, active, enrolled",
    "left": "left, date left, leaving date, date of leaving, exit date",
    "other": """gender, sex, geschlecht, house, form, year, grade, school, note, notes, comment,
        comments, middle name, preferred name, nickname, city, country, department, institution""",
}


def bare(heading: str) -> str:
    return "".join(words(heading))


_HOLDS = {bare(word): holds for holds, all_ in _HEADINGS.items() for word in all_.split(",")}


def holds(heading: str) -> str:
    """One of the keys above, or "" for a column that is not known."""
    if len(heading) > 50:
        return ""
    return _HOLDS.get(bare(heading)) or _HOLDS.get(bare(OWN.sub("", heading, 1)), "")


def heading_row(rows: Sequence[Sequence[str]]) -> int | None:
    """The place of the first row with a name's heading: beside another, if there is such a row."""
    known = [set(map(holds, row)) - {""} for row in rows[:30]]
    scores = [min(len(each), 2) if each & set(PARTS) else 0 for each in known]
    at = scores.index(max(scores))
    text = "".join(rows[at])
    # Nimi is a child, as well as the Finnish for "name".
    sure = at == 0 or text not in rows[at] or OWN.search(text) or "name" in text.lower()
    return at if scores[at] and sure else None
