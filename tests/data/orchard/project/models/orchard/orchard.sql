select * from {{ ref('trees') }}
