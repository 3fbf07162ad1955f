select {{ function('one') }}() as id
