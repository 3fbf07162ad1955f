select * from {{ ref('head') }}
