"""What a column holds, from its heading. Moodle writes headings in the site's language."""

from ..pupils.names import words

_HEADINGS = {
    "name": """name, names, full name, student, students, student name, student names, pupil,
        pupils, pupil name, pupil names, child, children, childs name, child name, learner,
        learner name, display name, name of student, name of pupil, students name, pupils name,
        student full name, last first, last name first name, first name last name, nom, élève,
        nom complet, nom prénom, nombre, nombre completo, alumno, alumna, estudiante, apellidos y
        nombre, nome, nome completo, aluno, alunno, schüler, schülerin, vollständiger name, naam,
        leerling, namn, navn, elev, nimi, imię i nazwisko, uczeń, ad soyad, фио, ученик, 姓名,
        氏名, 名前, 이름""",
    "first": """first name, first names, first, given name, given names, forename, forenames,
        student first name, pupil first name, legal forename, prénom, vorname, voornaam, primeiro
        nome, nome próprio, förnamn, fornavn, etunimi, imię, křestní jméno, keresztnév, prenume,
        ad, имя, імʼя, ім'я, όνομα, 名, الاسم الأول, שם פרטי""",
    "last": """last name, last, surname, family name, student last name, pupil last name, legal
        surname, nom de famille, nachname, familienname, achternaam, apellido, apellidos,
        sobrenome, apelido, cognome, cognoms, efternamn, efternavn, etternavn, sukunimi, nazwisko,
        příjmení, vezetéknév, soyad, soyadı, фамилия, прізвище, επώνυμο, 姓, 姓氏, 성, الاسم
        الأخير, שם משפחה""",
    "id": """id, id number, student id, pupil id, student number, student no, admission number,
        upn, user id, numéro d'identification, id nummer, matrikelnummer, número de id, codice
        identificativo, número de identificação, idnummer, numer id, identifikační číslo,
        индивидуальный номер, αριθμός id, 学号, idナンバ""",
    "sis_id": "sis user id",
    "login": """sis login id, login, login id, username, nom d'utilisateur, anmeldename,
        benutzername, nombre de usuario, gebruikersnaam, nome de utilizador, identificação de
        usuário, användarnamn, brugernavn, brukernavn, käyttäjätunnus, nazwa użytkownika,
        uživatelské jméno, kullanıcı adı, логин, όνομα χρήστη, 用户名, ユーザ名""",
    "email": "email, email address, mail, student email, pupil email",
    "section": "section, class, group, groups",
    "level": "level, puzzle level",
}


def _bare(heading: str) -> str:
    return "".join(words(heading))


_HOLDS = {_bare(word): holds for holds, all_ in _HEADINGS.items() for word in all_.split(",")}


def holds(heading: str) -> str:
    """One of the keys above, or "" for a column that is of no use."""
    return _HOLDS.get(_bare(heading), "") if len(heading) < 50 else ""
