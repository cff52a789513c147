// With a definition, prints its maps. With "manual", runs the manual's example. Else runs the tests.
if (args.Length == 0)
{
    return Checks.Run(typeof(PackageTests)) ? 0 : 1;
}
if (args[0] == "manual")
{
    Manual.Run();
}
else
{
    Checks.PrintMaps(args[0]);
}
return 0;
